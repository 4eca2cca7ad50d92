import { useContext, useState } from 'preact/hooks';
import { loadActivities } from '../../../activities/registry';
import type { Lesson } from '../../../course/lesson';
import { download } from '../../../files/download';
import { isFramed } from '../../../lms/frame';
import { afterPaint } from '../../../browser/timing';
import { language, LANGUAGES, t } from '../../../i18n/index';
import { loadKit } from '../../../packaging/browser-kit';
import { fileNameFor, makePackage, USUAL_UPLOAD_LIMIT, type Format } from '../../../packaging/package';
import { CheckBox, Select } from '../kit';
import { LinesOfLesson } from './lesson-lines';

const BEST_FIRST: readonly Format[] = ['scorm12', 'scorm2004', 'html'];

interface Status {
  readonly key: 'making' | 'made' | 'failed';
  readonly file: string;
  readonly size?: string;
  readonly isOverLimit?: boolean;
}

const megabytes = (bytes: number) => (bytes / 2 ** 20).toLocaleString(language.value, { maximumFractionDigits: 1 });

export function PackageCard({ lesson }: { readonly lesson: Lesson }) {
  const linesOf = useContext(LinesOfLesson);
  const [wholeCourse, setWholeCourse] = useState(false);
  const [scores, setScores] = useState(true);
  const [chosenVoice, setVoice] = useState<string | null>(language.value);
  const voice = lesson.language ?? chosenVoice;
  const [status, setStatus] = useState<Status | null>(null);

  async function save(format: Format) {
    if (status?.key === 'making') return;
    const order = { format, scores, lesson: wholeCourse ? null : lesson, language: voice };
    const file = fileNameFor(order);
    setStatus({ key: 'making', file });
    try {
      // Packing holds the page for a moment, so it says so first.
      const [kit] = await Promise.all([loadKit(), loadActivities(), afterPaint()]);
      const bytes = makePackage(kit, order, linesOf);
      download(file, bytes, format === 'html' ? 'text/html' : 'application/zip');
      setStatus({
        key: 'made',
        file,
        size: megabytes(bytes.length),
        isOverLimit: format !== 'html' && bytes.length > USUAL_UPLOAD_LIMIT,
      });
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
        {!lesson.language && (
          <Select
            label={t('share:package.voice')}
            value={voice}
            options={[...Object.entries(LANGUAGES), [null, t('share:package.allVoices')]]}
            onChange={setVoice}
          />
        )}
        <CheckBox label={t('share:package.scores')} checked={scores} onChange={setScores} />
      </div>
      <p class="desk-muted">{t('share:package.sizes')}</p>
      {!scores && <p class="desk-note warning">{t('share:package.noScores')}</p>}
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
            {t(`share:package.${status.key}`, { file: status.file, size: status.size ?? '' })}{' '}
            {status.isOverLimit && t('share:package.overLimit')}{' '}
            {status.key === 'made' && isFramed() && t('share:package.inFrame')}
          </p>
        )}
      </div>
    </section>
  );
}
