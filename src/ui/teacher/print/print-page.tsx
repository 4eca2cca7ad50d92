import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { MENU } from '../../../games/menu';
import { t } from '../../../i18n';
import { PrintButton, Select } from '../kit';
import { lessonLabel } from '../lesson-label';
import { LessonPlan } from './lesson-plan';
import { Offer } from './offer';

const printouts = import.meta.glob<ComponentType>('../../../games/*/pages/printout.tsx', {
  import: 'Printout',
  eager: true,
});

function PlanOffer({ lessons }: { readonly lessons: readonly Lesson[] }) {
  const [id, setId] = useState(lessons[0]?.id ?? null);
  const options: (readonly [string | null, string])[] = [
    ...lessons.map((lesson) => [lesson.id, lessonLabel(lesson)] as const),
    [null, t('print:plan.all')],
  ];
  const chosen = lessons.filter((lesson) => id === null || lesson.id === id);
  return (
    <Offer title={t('print:plan.title')} about={t('print:plan.about')}>
      <Select label={t('print:plan.lesson')} value={id} options={options} onChange={setId} />
      <PrintButton
        label={t('print:plan.open')}
        sheets={() => chosen.map((lesson) => <LessonPlan key={lesson.id} lesson={lesson} />)}
      />
    </Offer>
  );
}

export function PrintPage({ lessons }: { readonly lessons: readonly Lesson[] }) {
  return (
    <>
      <div class="desk-stack tight">
        <h2>{t('print:title')}</h2>
        <p class="desk-muted">{t('print:about')}</p>
      </div>
      <div class="print-offers">
        {MENU.map((game) => {
          const Printout = printouts[`../../../games/${game}/pages/printout.tsx`];
          return Printout && <Printout key={game} />;
        })}
        <PlanOffer lessons={lessons} />
      </div>
    </>
  );
}
