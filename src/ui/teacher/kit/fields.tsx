import type { ComponentChildren } from 'preact';

interface Labelled {
  readonly label: string;
}

export function Field({ label, children }: Labelled & { readonly children: ComponentChildren }) {
  return (
    <label class="desk-field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface SelectProps<T> extends Labelled {
  readonly value: T;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly onChange: (value: T) => void;
}

/** Its values may be of any type, null included. */
export function Select<T>({ label, value, options, onChange }: SelectProps<T>) {
  function choose(index: number) {
    const option = options[index];
    if (option) onChange(option[0]);
  }
  return (
    <Field label={label}>
      <select
        value={options.findIndex(([one]) => one === value)}
        onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}
