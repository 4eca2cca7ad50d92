import { range } from '../../../core/lists';
import type { Child } from '../../../learning/progress';
import { playerName } from '../../kit/names';
import { Avatar } from '../../kit/pictures';

const CARDS_A_SHEET = 12;

/** On paper such a name is set smaller, so that even the longest fits. */
export const hasLongName = ({ name }: Child): boolean => name.length > 28;

export function PictureCards({ pupils }: { readonly pupils: readonly Child[] }) {
  return range(0, Math.ceil(pupils.length / CARDS_A_SHEET) - 1).map((sheet) => (
    <section key={sheet} class="desk-sheet">
      <div class="picture-cards">
        {pupils.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET).map((child) => (
          <div key={child.id} class={hasLongName(child) ? 'long' : ''}>
            <span class="desk-avatar">
              <Avatar id={child.avatar} />
            </span>
            <strong>{playerName(child)}</strong>
            <small>{child.group}</small>
          </div>
        ))}
      </div>
    </section>
  ));
}
