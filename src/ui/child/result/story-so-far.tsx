import { stickerUrl } from '../../../art/stickers';
import { placeUrl } from '../../../art/story-pictures';
import { lessonsIn, unitOf } from '../../../course/units';
import { COURSE } from '../../../files/course-index';
import { loadWords, t } from '../../../i18n';
import { useLoaded } from '../../kit/use-loaded';

export type Story = NonNullable<ReturnType<typeof storyOf>>;

/** The story of a shipped lesson's unit. Its opening is told with the first sticker, and its ending with the last. */
export function storyOf(lessonId: string, done: readonly string[]) {
  const lesson = COURSE.find(({ id }) => id === lessonId);
  const unit = lesson && unitOf(lesson);
  if (!unit) return null;
  const things = lessonsIn(unit, COURSE).map(({ id, sticker }) => ({ sticker, isFound: done.includes(id) }));
  const found = things.filter(({ isFound }) => isFound).length;
  const part = found === things.length ? 'ending' : 'opening';
  return { unit, things, found, line: `course:say.${part}.${unit.id}`, isTold: found === 1 || part === 'ending' };
}

export const loadStories = () => loadWords('course').then(() => ({}));

export function StorySoFar({ story: { unit, things, found, line, isTold } }: { readonly story: Story }) {
  const hasWords = useLoaded(loadStories) !== null;
  const label = hasWords ? t('course:collected', { done: found, all: things.length }) : '';
  return (
    <div class="card story-so-far" data-ended={found === things.length}>
      <div role="img" aria-label={`${t(`app:say.unit.${unit.id}`)}. ${label}`}>
        <img src={placeUrl(unit.id)} alt="" />
        {things.map(({ sticker, isFound }) => (
          <img key={sticker} src={stickerUrl(sticker)} alt="" data-found={isFound} />
        ))}
      </div>
      {isTold && hasWords && <p>{t(line)}</p>}
    </div>
  );
}
