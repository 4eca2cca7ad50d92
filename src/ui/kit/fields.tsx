import { useId } from 'preact/hooks';

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly onChange: (value: T) => void;
}

export function ChoiceField<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  function choose(index: number): void {
    const option = options[index];
    if (option) onChange(option[0]);
  }
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(([each, text]) => (
          <option key={String(each)} value={String(each)} selected={each === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function SwitchField({ label, isOn, onChange }: SwitchProps) {
  return (
    <label class="setting">
      <span>{label}</span>
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
