import { Field } from './fields';

interface Props {
  readonly label: string;
  /** As 2026-09-01, or empty. */
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export const DateField = ({ label, value, onChange }: Props) => (
  <Field label={label}>
    {/* With no `max`, a browser takes a year of six digits. */}
    <input type="date" max="9999-12-31" value={value} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
  </Field>
);
