import './classroom.css';
import { range } from '../../../core/lists';
import { t } from '../../../i18n/index';
import type { VoteCount } from '../../../session/tablet-views';
import { Glyph } from '../../kit/pictures';
import { Icons } from '../play/icons';

interface Props {
  readonly answered: number;
  /** Those at a tablet who have yet to. */
  readonly waiting: number;
  /** Null while some are still thinking, who would copy the tallest column. */
  readonly groups: readonly VoteCount[] | null;
  readonly isRevealed?: boolean;
}

/** How the room has answered: a bead for each child, and no names. */
export function Votes({ answered, waiting, groups, isRevealed = false }: Props) {
  const beads = (count: number, isFilled: boolean) =>
    range(1, count).map((bead) => <i key={`${bead} ${String(isFilled)}`} data-filled={isFilled} />);
  if (!groups) {
    const all = answered + waiting;
    return (
      <div class="votes" role="status">
        <Glyph name="tablet" />
        <span class="beads">{[...beads(answered, true), ...beads(waiting, false)]}</span>
        <span>{all > 0 ? t('classroom:everyone.answered', { answered, all }) : t('classroom:everyone.nobody')}</span>
      </div>
    );
  }
  // With no picture to go by, an answer can only be shown as right or not, which has to wait.
  const isTold = isRevealed || groups.every(({ icons }) => icons.length > 0);
  if (!isTold) return <Votes answered={answered} waiting={0} groups={null} />;
  return (
    <ul class="votes" aria-label={t('classroom:everyone.title')}>
      {groups.map(({ icons, isRight, count }, place) => (
        <li key={place} data-right={isRevealed ? isRight : undefined}>
          {icons.length > 0 ? <Icons icons={icons} /> : !isRight && <Glyph name="again" />}
          {isRevealed && isRight && <Glyph name="check" />}
          <span
            class="beads"
            role="img"
            aria-label={t(`classroom:everyone.${isRevealed && isRight ? 'right' : 'gave'}`, { count })}
          >
            {beads(count, true)}
          </span>
        </li>
      ))}
    </ul>
  );
}
