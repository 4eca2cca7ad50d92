import { useState } from 'preact/hooks';
import { ACTIVITY_IDS, activityTraits, suits, type ActivityId } from '../../../activities/menu';
import { at, unique } from '../../../core/lists';
import { t } from '../../../i18n/index';
import { LEVELS, type Level } from '../../../learning/skills';
import { linkOnPaper } from '../../../links/lesson-link';
import { ageForLevel, ageOfGroup } from '../../../planning/age-groups';
import { isFamily } from '../../../planning/family';
import { planOf } from '../../../progress/assignments';
import { checkYears, seasonOf } from '../../../progress/checks';
import { ageNow } from '../../../progress/save-check';
import { Button, Select } from '../kit';
import { lessonLabel } from '../lesson-label';
import type { PageProps } from '../page';
import { numberOptions, Offer } from '../print/offer';
import { useGroup } from '../use-group';
import { calendarPaper } from './calendar-paper';
import { lessonPaper } from './lesson-paper';
import { monitoringPaper, schoolYearText, type Monitoring } from './monitoring-paper';
import { PaperButtons } from './paper-buttons';
import { worksheetPapers } from './worksheet-paper';

/** The cards of the Print page whose papers are also files. */
export function PaperOffers(props: PageProps) {
  return (
    <>
      <LessonOffer {...props} />
      <WorksheetOffer />
      {!isFamily(props.store) && <CalendarOffer {...props} />}
      {!isFamily(props.store) && <MonitoringOffer {...props} />}
    </>
  );
}

function LessonOffer({ store, lessons }: PageProps) {
  const [choice, setChoice] = useState<string | number>(at(lessons, 0).id);
  const plan = planOf(store, useGroup(store).group);
  const options = [
    ...lessons.map((lesson) => [lesson.id, lessonLabel(lesson)] as const),
    ...LEVELS.map((level) => [level, t('paper:lesson.ofLevel', { level })] as const),
    [0, t('print:plan.all')] as const,
  ];
  const chosen = lessons.filter(({ id, level }) => [0, id, level].includes(choice));
  return (
    <Offer title={t('print:plan.title')} about={t('paper:lesson.about')}>
      <Select<string | number> label={t('print:plan.lesson')} value={choice} options={options} onChange={setChoice} />
      <PaperButtons
        title={t('print:plan.open')}
        name="lesson-plan"
        papers={() =>
          chosen.map((lesson) => ({
            ...lessonPaper(lesson, ageForLevel(lesson.level, plan?.age)),
            link: linkOnPaper(lesson),
          }))
        }
      />
    </Offer>
  );
}

const SETS = 20;

function WorksheetOffer() {
  const [activity, setActivity] = useState<ActivityId>(at(ACTIVITY_IDS, 0));
  const [wanted, setLevel] = useState<Level>(2);
  const [set, setSet] = useState(1);
  const levels = LEVELS.filter((level) => activityTraits(activity).forms.some((form) => suits(form, level)));
  const level = levels.includes(wanted) ? wanted : at(levels, 0);
  return (
    <Offer title={t('paper:worksheet.title')} about={t('paper:worksheet.about')}>
      <Select
        label={t('paper:worksheet.activity')}
        value={activity}
        options={ACTIVITY_IDS.map((id) => [id, t(`app:say.game.${id}`)] as const)}
        onChange={setActivity}
      />
      <Select
        label={t('print:worksheet.level')}
        value={level}
        options={levels.map((one) => [one, String(one)] as const)}
        onChange={setLevel}
      />
      <Select label={t('print:worksheet.set')} value={set} options={numberOptions(1, SETS)} onChange={setSet} />
      <PaperButtons
        title={t('paper:worksheet.title')}
        name={activity}
        papers={() => worksheetPapers(activity, level, set)}
      />
    </Offer>
  );
}

function CalendarOffer({ store, lessons, goTo }: PageProps) {
  const { group, field } = useGroup(store);
  const plan = planOf(store, group);
  return (
    <Offer title={t('plan:title')} about={t('paper:calendar.about')}>
      {field}
      {plan ? (
        <PaperButtons
          title={t('plan:title')}
          name="calendar-plan"
          isTable
          papers={() => [calendarPaper(group, plan, lessons)]}
        />
      ) : (
        <Button icon="calendar" label={t('plan:term.make')} onClick={() => goTo('plan')} />
      )}
    </Offer>
  );
}

const COMPARED: readonly Monitoring['seasons'][] = [
  ['autumn', 'spring'],
  ['autumn', 'winter'],
  ['winter', 'spring'],
];

function MonitoringOffer({ store }: PageProps) {
  const { group, field, children } = useGroup(store);
  const thisYear = seasonOf(store.now() / 1000).year;
  const [year, setYear] = useState(thisYear);
  const [seasons, setSeasons] = useState(at(COMPARED, 0));
  const checked = children.flatMap(({ id }) => checkYears(store, id).map((one) => one.year));
  const years = unique([thisYear, year, ...checked]).sort();
  const age = planOf(store, group)?.age ?? ageOfGroup(children);
  return (
    <Offer title={t('paper:monitoring.name')} about={t('paper:monitoring.about')}>
      {field}
      {years.length > 1 && (
        <Select
          label={t('reports:period.label')}
          value={year}
          options={years.map((one) => [one, schoolYearText(one)] as const)}
          onChange={setYear}
        />
      )}
      <Select
        label={t('paper:monitoring.compare')}
        value={seasons}
        options={COMPARED.map(
          (pair) => [pair, pair.map((season) => t(`mastery:season.${season}`)).join(' – ')] as const,
        )}
        onChange={setSeasons}
      />
      {children.some((child) => ageNow(store, child) === null) && (
        <p class="desk-note warning">{t('paper:monitoring.noAge')}</p>
      )}
      <PaperButtons
        title={t('paper:monitoring.name')}
        name="checks"
        isTable
        papers={() => [monitoringPaper(store, { group, age, pupils: children, year, seasons })]}
      />
    </Offer>
  );
}
