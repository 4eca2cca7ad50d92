import type { ComponentChildren } from 'preact';
import { Glyph, type GlyphName } from './pictures';

interface Props {
  readonly icon: GlyphName;
  readonly label: string;
  /** `go` is the one that moves a child onward. */
  readonly look?: 'plain' | 'go';
  /** Writes the label beside the picture. */
  readonly isWorded?: boolean;
  readonly play?: string;
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  readonly onPress: () => void;
  readonly children?: ComponentChildren;
}

/** A picture to press. Its label is always there for a screen reader. */
export function Button({
  icon,
  label,
  look = 'plain',
  isWorded,
  play,
  isPressed,
  isDisabled,
  onPress,
  children,
}: Props) {
  return (
    <button
      type="button"
      class={`chunky chunky-${look} ${isWorded ? 'chunky-worded' : 'chunky-round'}`}
      aria-label={isWorded ? undefined : label}
      aria-pressed={isPressed}
      title={isWorded ? undefined : label}
      data-play={play}
      disabled={isDisabled}
      onClick={onPress}
    >
      <Glyph name={icon} />
      {isWorded && <span>{label}</span>}
      {children}
    </button>
  );
}
