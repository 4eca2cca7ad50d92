import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { download } from '../../../files/download';
import { isFramed } from '../../../lms/frame';
import { t } from '../../../i18n/index';
import { loadKit } from '../../../packaging/browser-kit';
import { fileNameFor, makePackage, type Format } from '../../../packaging/package';
import { CheckBox, Select } from '../kit';

const BEST_FIRST: readonly Format[] = ['scorm12', 'scorm2004', 'html'];

type Status = { readonly key: 'making' | 'made' | 'failed'; readonly file: string };

export function PackageCard({ lesson }: { readonly lesson: Lesson }) {
  const [wholeCourse, setWholeCourse] = useState(false);
  const [scores, setScores] = useState(true);
  const [status, setStatus] = useState<Status | null>(null);

  async function save(format: Format) {
    if (status?.key === 'making') return;
    const order = { format, scores, lesson: wholeCourse ? null : lesson, language: lesson.language };
    const file = fileNameFor(order);
    setStatus({ key: 'making', file });
    try {
      download(file, makePackage(await loadKit(), order), format === 'html' ? 'text/html' : 'application/zip');
      setStatus({ key: 'made', file });
    } catch {
      setStatus({ key: 'failed', file });
    }
  }

  const contents = [
    [false, t('share:package.thisLesson')],
    [true, t('share:package.wholeCourse')],
  ] as const;

  return (
    <section class="desk-card">
      <h3>{t('share:package.title')}</h3>
      <div class="desk-row bottom">
        <Select label={t('share:package.contents')} value={wholeCourse} options={contents} onChange={setWholeCourse} />
        <CheckBox label={t('share:package.scores')} checked={scores} onChange={setScores} />
      </div>
      <div class="desk-columns share-formats">
        {BEST_FIRST.map((format) => (
          <div key={format} class="desk-stack tight">
            <button type="button" class="desk-button primary" onClick={() => void save(format)}>
              {t(`share:package.${format}.button`)}
            </button>
            <p class="desk-muted">{t(`share:package.${format}.help`)}</p>
          </div>
        ))}
      </div>
      <div role="status" class="share-status">
        {status && (
          <p class={status.key === 'failed' ? 'desk-note error' : 'desk-note'}>
            {t(`share:package.${status.key}`, { file: status.file })}{' '}
            {status.key === 'made' && isFramed() && t('share:package.inFrame')}
          </p>
        )}
      </div>
    </section>
  );
}
