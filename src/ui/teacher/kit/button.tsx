import { Glyph, type GlyphName } from '../../kit/pictures';

interface Props {
  readonly label: string;
  /** Follows the label for a screen reader, where several buttons share one. */
  readonly about?: string;
  readonly icon?: GlyphName;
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
      {icon && <Glyph name={icon} />}
      {label}
    </button>
  );
}
