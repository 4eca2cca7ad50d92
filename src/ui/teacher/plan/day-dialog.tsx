import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { MENU } from '../../../games/menu';
import { t } from '../../../i18n/index';
import { CHECK, FREE_DAY } from '../../../planning/lay-out';
import { moved, rowsOf, spliced, type PlanRow } from '../../../planning/plans';
import type { Plan } from '../../../progress/kinds/plan';
import { dayText } from '../dates';
import { Button, ConfirmDialog, Select } from '../kit';
import { lessonLabel } from '../lesson-label';
import { describeEntry } from './entries';

interface Props {
  readonly plan: Plan;
  readonly row: PlanRow;
  readonly lessons: readonly Lesson[];
  readonly onChange: (plan: Plan) => void;
  readonly onClose: () => void;
}

function choicesOf(kind: string, lessons: readonly Lesson[]): (readonly [id: string, label: string])[] {
  if (kind === 'game') return MENU.map((game) => [game, t(`app:say.game.${game}`)]);
  return kind === 'lesson' || kind === 'practice' ? lessons.map((lesson) => [lesson.id, lessonLabel(lesson)]) : [];
}

export function DayDialog({ plan, row: { place, day, entry: planned }, lessons, onChange, onClose }: Props) {
  const [kind, setKind] = useState(describeEntry(planned, lessons).kind);
  const [wantedId, setId] = useState(planned.id);
  const [target, setTarget] = useState(place);
  const choices = choicesOf(kind, lessons);
  const [id] = choices.find(([one]) => one === wantedId) ?? choices[0] ?? [];
  const entry = id ? { kind, id } : kind === CHECK.kind ? CHECK : FREE_DAY;
  const dates = rowsOf(plan).flatMap((row) =>
    row.day || row.place === place ? [[row.place, row.day ? dayText(row.day, 'weekdayAndDay') : '–'] as const] : [],
  );

  const save = () =>
    onChange({ ...plan, entries: moved({ ...plan, entries: spliced(plan, place, 1, entry) }, place, target) });
  const closing = (changes: Partial<Plan>) => () => {
    onClose();
    onChange({ ...plan, ...changes });
  };

  return (
    <ConfirmDialog
      title={day ? dayText(day, 'full') : t('plan:leftOver')}
      label={t('desk:save')}
      onConfirm={save}
      onClose={onClose}
    >
      <Select
        label={t('plan:day.kind')}
        value={kind}
        options={['lesson', 'practice', 'game', 'check', 'free'].map((one) => [one, t(`plan:kind.${one}`)] as const)}
        onChange={setKind}
      />
      {id && <Select label={t('plan:day.which')} value={id} options={choices} onChange={setId} />}
      <Select label={t('plan:day.date')} value={target} options={dates} onChange={setTarget} />
      <p class="desk-muted">{t('plan:day.shifts')}</p>
      <div class="desk-row">
        <Button
          icon="plus"
          label={t('plan:day.insert')}
          onClick={closing({ entries: spliced(plan, place, 0, entry) })}
        />
        {day && (
          <Button label={t('plan:day.holiday')} onClick={closing({ holidays: [...plan.holidays, [day, day]] })} />
        )}
        <Button look="danger" label={t('plan:day.remove')} onClick={closing({ entries: spliced(plan, place, 1) })} />
      </div>
    </ConfirmDialog>
  );
}
