import { stickerUrl } from '../../../art/stickers';
import type { Lesson } from '../../../course/lesson';
import { MENU } from '../../../games/menu';
import { inLanguage, t } from '../../../i18n/index';
import type { PlanEntry } from '../../../progress/kinds/plan';
import { coverUrl } from '../../kit/game-pictures';
import './plan.css';

export const lessonOfEntry = ({ id }: PlanEntry, lessons: readonly Lesson[]): Lesson | undefined =>
  lessons.find((lesson) => lesson.id === id);

export const gameOfEntry = ({ kind, id }: PlanEntry) => MENU.find((game) => kind === 'game' && game === id);

/** A lesson that has been deleted, or an entry from a later version, leaves its day free. */
export function describeEntry(entry: PlanEntry, lessons: readonly Lesson[]) {
  const [lesson, game] = [lessonOfEntry(entry, lessons), gameOfEntry(entry)];
  const worded = (kind: string, title: string, goal: string, picture?: string) => ({
    kind,
    title,
    goal,
    picture,
    note: kind === 'free' ? '' : t(`plan:kind.${kind}`),
  });
  if (game) return worded('game', t(`app:say.game.${game}`), t('plan:goal.game'), coverUrl(game));
  if (entry.kind === 'check') return worded('check', t('plan:check'), t('plan:goal.check'), stickerUrl('owl'));
  if (!lesson) return worded('free', t('plan:kind.free'), '');
  const kind = entry.kind === 'practice' ? 'practice' : 'lesson';
  return worded(kind, inLanguage(lesson.title), inLanguage(lesson.goal), stickerUrl(lesson.sticker));
}

interface LabelProps {
  readonly entry: PlanEntry;
  readonly lessons: readonly Lesson[];
  /** In place of its kind. */
  readonly note?: string;
}

export function EntryLabel({ entry, lessons, note: given }: LabelProps) {
  const { kind, title, note, picture } = describeEntry(entry, lessons);
  return (
    <span class="plan-entry" data-kind={kind}>
      {picture ? <img src={picture} alt="" loading="lazy" /> : <i />}
      <span>
        <strong>{title}</strong> <span class="desk-muted">{given ?? note}</span>
      </span>
    </span>
  );
}
