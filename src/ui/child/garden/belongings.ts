import { everyLesson } from '../../../files/own-lessons';
import type { Belongings } from '../../../garden/presents';
import { gamesFinished, gardenFields } from '../../../progress/garden';
import type { ProgressStore } from '../../../progress/store';

/** `child` may be the guest. A lesson that has been deleted keeps its sticker. */
export function belongingsOf(progress: ProgressStore, child: string): Belongings {
  const done = progress.completedLessons(child);
  return {
    stickers: everyLesson(progress).flatMap(({ id, sticker }) => (done.includes(id) ? sticker : [])),
    games: gamesFinished(progress, child),
    fields: gardenFields(progress, child),
  };
}
