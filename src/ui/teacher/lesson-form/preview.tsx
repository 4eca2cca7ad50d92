import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { MAX_CARRIED_LENGTH } from '../../../links/carried-lesson';
import { lessonLink } from '../../../links/lesson-link';
import { language, t } from '../../../i18n/index';
import { Glyph } from '../../kit/pictures';

/** The game starts afresh at each change, so it waits for a pause in the typing. */
const SETTLE_MS = 600;

/** The real game in a frame of its own, where it keeps nothing and tells no host. */
export function Preview({ lesson }: { readonly lesson: Lesson }) {
  const code = lesson.language ?? language.value;
  const link = useMemo(() => `${lessonLink(lesson, { preview: true, lock: true })}&lang=${code}`, [lesson, code]);
  const [shown, setShown] = useState(link);
  const [restarts, setRestarts] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setShown(link), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [link]);

  return (
    <section class="desk-card lesson-preview">
      <div class="desk-row spread">
        <h3>{t('lesson-form:preview.title')}</h3>
        <button type="button" class="desk-button" onClick={() => setRestarts(restarts + 1)}>
          <Glyph name="again" /> {t('lesson-form:preview.restart')}
        </button>
      </div>
      {shown.length > MAX_CARRIED_LENGTH ? (
        <p class="desk-note warning">{t('lesson-form:preview.tooLong')}</p>
      ) : (
        // A new frame each time: changing the address of the old one would fill the browser's history.
        <iframe key={`${restarts} ${shown}`} src={`${shown}&sound=off`} title={t('lesson-form:preview.title')} />
      )}
      <p class="desk-muted">{t('lesson-form:preview.help')}</p>
    </section>
  );
}
