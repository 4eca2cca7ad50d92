import type { PlayerKind } from '../../../course/lesson';
import { range, repeat } from '../../../core/lists';
import { MAX_SEATS, MIN_SEATS } from '../../../core/seats';
import { traitsOf } from '../../../games/menu';
import { LANGUAGES, t } from '../../../i18n/index';
import { limitOptions, ruleSetOptions, scoringOptions } from '../../child/setup/option-lists';
import { CheckBox, Select } from '../kit';
import type { Editing } from './draft';

const MINUTES = [3, 5, 7, 10, 15, 20];
const ROUNDS = [1, 3, 5, 8, 10, 15, 20];

const numbers = (from: number, to: number) => range(from, to).map((n) => [n, String(n)] as const);

function Seats({ lesson, change }: Editing) {
  const children = lesson.players.filter((kind) => kind === 'child').length;
  const bots = lesson.players.length - children;
  const botsFor = (kids: number) => [Math.max(0, MIN_SEATS - kids), MAX_SEATS - kids] as const;
  function seat(kids: number, wanted: number) {
    const [fewest, most] = botsFor(kids);
    const rivals = repeat<PlayerKind>('bot', Math.min(most, Math.max(fewest, wanted)));
    change({ players: [...repeat<PlayerKind>('child', kids), ...rivals] });
  }
  return (
    <>
      <Select
        label={t('lesson-form:children')}
        value={children}
        options={numbers(1, MAX_SEATS)}
        onChange={(chosen) => seat(chosen, bots)}
      />
      <Select
        label={t('lesson-form:bots')}
        value={bots}
        options={numbers(...botsFor(children))}
        onChange={(chosen) => seat(children, chosen)}
      />
    </>
  );
}

export function TableFields({ lesson, change }: Editing) {
  const { options } = traitsOf(lesson.game);
  return (
    <section class="desk-card">
      <h3>{t('lesson-form:table')}</h3>
      <div class="desk-columns lesson-pairs">
        <Seats lesson={lesson} change={change} />
        <Select
          label={t('app:options.timeLimit')}
          value={lesson.minutes}
          options={limitOptions('minutes', MINUTES, lesson.minutes)}
          onChange={(minutes) => change({ minutes })}
        />
        <Select
          label={t('app:options.roundLimit')}
          value={lesson.rounds}
          options={limitOptions('rounds', ROUNDS, lesson.rounds)}
          onChange={(rounds) => change({ rounds })}
        />
        <Select
          label={t('app:options.rules')}
          value={lesson.rules}
          options={ruleSetOptions()}
          onChange={(rules) => change({ rules })}
        />
        <Select<string | null>
          label={t('lesson-form:language')}
          value={lesson.language}
          options={[[null, t('lesson-form:anyLanguage')], ...Object.entries(LANGUAGES)]}
          onChange={(language) => change({ language })}
        />
        {options.includes('scoring') && (
          <Select
            label={t('app:options.scoring')}
            value={lesson.scoring}
            options={scoringOptions()}
            onChange={(scoring) => change({ scoring })}
          />
        )}
      </div>
      {options.includes('openHands') && (
        <CheckBox
          label={t('app:options.openHands')}
          checked={lesson.openHands}
          onChange={(openHands) => change({ openHands })}
        />
      )}
      {options.includes('rollOff') && (
        <CheckBox
          label={t('lesson-form:rollOff')}
          checked={lesson.rollOff}
          onChange={(rollOff) => change({ rollOff })}
        />
      )}
    </section>
  );
}
