import { Glyph, type GlyphName } from '../../kit/pictures';

interface Props {
  readonly icon: GlyphName;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export const IconButton = ({ icon, label, disabled = false, onClick }: Props) => (
  <button
    type="button"
    class="desk-button quiet round"
    aria-label={label}
    title={label}
    disabled={disabled}
    onClick={onClick}
  >
    <Glyph name={icon} />
  </button>
);
