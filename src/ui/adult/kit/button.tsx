import { Icon, type IconName } from '../../pictures';

interface Props {
  readonly label: string;
  /** Follows the label for a screen reader, where several buttons share one. */
  readonly about?: string;
  readonly icon?: IconName;
  readonly look?: 'primary' | 'danger' | 'quiet' | undefined;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function Button({ label, about, icon, look, disabled = false, onClick }: Props) {
  return (
    <button
      type="button"
      class={`desk-button ${look ?? ''}`}
      aria-label={about && `${label}: ${about}`}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}
