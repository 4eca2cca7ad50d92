import type { ComponentChildren } from 'preact';
import { playerName } from '../../kit/names';
import { Avatar } from '../../kit/pictures';

interface Props {
  readonly child: { readonly name: string; readonly avatar: string };
  /** A second, quieter line. */
  readonly children?: ComponentChildren;
}

export function ChildLabel({ child, children }: Props) {
  return (
    <span class="desk-child">
      <span class="desk-avatar">
        <Avatar id={child.avatar} />
      </span>
      <span>
        <strong>{playerName(child)}</strong> {children && <span class="desk-muted">{children}</span>}
      </span>
    </span>
  );
}
