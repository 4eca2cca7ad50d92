import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { range } from '../../../core/lists';
import { MAX_SEATS, MIN_SEATS } from '../../../core/seats';
import { LEVELS, type Level } from '../../../learning/skills';
import { inLanguage, t } from '../../../i18n/index';
import { PrintButton, Select } from '../kit';
import { coverUrl } from '../../kit/game-pictures';
import { BoardSheets, PAPER_GAMES, type PaperGame } from './board-sheets';
import { LessonPlan } from './lesson-plan';
import { WorksheetSheets } from './worksheet-sheets';

const WORKSHEET_SETS = 10;

const numbers = (from: number, to: number) => range(from, to).map((n) => [n, String(n)] as const);

interface OfferProps {
  readonly title: string;
  readonly about: string;
  readonly cover?: string;
  readonly children: ComponentChildren;
}

function Offer({ title, about, cover, children }: OfferProps) {
  return (
    <section class="desk-card">
      <div class="print-offer">
        {cover && <img src={cover} alt="" />}
        <div>
          <h3>{title}</h3>
          <p class="desk-muted">{about}</p>
        </div>
      </div>
      <div class="desk-row bottom">{children}</div>
    </section>
  );
}

function BoardOffer({ game }: { readonly game: PaperGame }) {
  const [seats, setSeats] = useState(MAX_SEATS);
  return (
    <Offer title={t(`rules:${game}.title`)} about={t('print:boards.about')} cover={coverUrl(game)}>
      <Select
        label={t('print:boards.players')}
        value={seats}
        options={numbers(MIN_SEATS, MAX_SEATS)}
        onChange={setSeats}
      />
      <PrintButton label={t(`print:${game}.open`)} sheets={() => <BoardSheets game={game} seats={seats} />} />
    </Offer>
  );
}

function WorksheetOffer() {
  const [level, setLevel] = useState<Level>(3);
  const [set, setSet] = useState(1);
  const levels = LEVELS.map((one) => [one, `${one}. ${t(`print:worksheet.levels.${one}`)}`] as const);
  return (
    <Offer title={t('print:worksheet.title')} about={t('print:worksheet.about')} cover={coverUrl('enchantresses')}>
      <Select label={t('print:worksheet.level')} value={level} options={levels} onChange={setLevel} />
      <Select label={t('print:worksheet.set')} value={set} options={numbers(1, WORKSHEET_SETS)} onChange={setSet} />
      <PrintButton label={t('print:worksheet.open')} sheets={() => <WorksheetSheets level={level} set={set} />} />
    </Offer>
  );
}

function PlanOffer({ lessons }: { readonly lessons: readonly Lesson[] }) {
  const [id, setId] = useState(lessons[0]?.id ?? null);
  const options: (readonly [string | null, string])[] = [
    ...lessons.map((lesson) => [lesson.id, `${lesson.level}. ${inLanguage(lesson.title)}`] as const),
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
        {PAPER_GAMES.map((game) => (
          <BoardOffer key={game} game={game} />
        ))}
        <WorksheetOffer />
        <PlanOffer lessons={lessons} />
      </div>
    </>
  );
}
