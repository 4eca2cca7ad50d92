import { useRef } from 'preact/hooks';
import { Avatar } from '../../kit/pictures';

/** Once it has been needed it stays in the page, unseen: painting it afresh would hold up every turn. */
export function Curtain({ isDown, avatar }: { readonly isDown: boolean; readonly avatar: string }) {
  const wasNeeded = useRef(false);
  wasNeeded.current ||= isDown;
  if (!wasNeeded.current) return null;
  return (
    <div class="curtain" data-down={isDown}>
      <Avatar id={avatar} />
    </div>
  );
}
