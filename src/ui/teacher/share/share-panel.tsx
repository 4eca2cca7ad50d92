import type { Lesson } from '../../../course/lesson';
import { isOnlyHere } from '../../../links/lesson-link';
import { t } from '../../../i18n/index';
import { ExportFile } from '../kit';
import { LinkCard } from './link-card';
import { PackageCard } from './package-card';
import './share.css';

/** Every way to hand a lesson to pupils. None needs a server of ours. Its headings are h3. */
export function SharePanel({ lesson }: { readonly lesson: Lesson }) {
  const onlyHere = isOnlyHere(location);
  return (
    <div class="desk-stack">
      {onlyHere && <p class="desk-note warning">{t('share:onlyHere')}</p>}
      {!onlyHere && <LinkCard lesson={lesson} />}
      <PackageCard lesson={lesson} />
      {onlyHere && <LinkCard lesson={lesson} />}
      <section class="desk-card">
        <h3>{t('share:file.title')}</h3>
        <p class="desk-muted">{t('share:file.help')}</p>
        <ExportFile
          name={`${lesson.id}.json`}
          type="application/json"
          label={t('share:file.download')}
          text={() => `${JSON.stringify(lesson, null, 2)}\n`}
        />
      </section>
    </div>
  );
}
