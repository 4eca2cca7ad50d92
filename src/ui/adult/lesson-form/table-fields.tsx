import type { PlayerKind } from '../../../course/lesson';
import { range, repeat, unique } from '../../../engine/lists';
import { MAX_SEATS, MIN_SEATS } from '../../../engine/seats';
import { GAME_TRAITS, RULE_SETS, SCORINGS } from '../../../games/options';
import { LANGUAGES, t } from '../../../platform/i18n';
import { CheckBox, Select } from '../kit';
import type { Editing } from './draft';

const MINUTES = [3, 5, 7, 10, 15, 20];
const ROUNDS = [1, 3, 5, 8, 10, 15, 20];

/** The usual limits, and the lesson's own if a file gave it another. */
const limits = (usual: readonly number[], own: number | null, key: string) => [
  [null, t('app:options.noLimit')] as const,
  ...unique([...usual, ...(own === null ? [] : [own])])
    .sort((a, b) => a - b)
    .map((count) => [count, t(key, { count })] as const),
];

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
  const { hasCaps, hasCauldrons } = GAME_TRAITS[lesson.game];
  return (
    <section class="desk-card">
      <h3>{t('lesson-form:table')}</h3>
      <div class="desk-columns lesson-pairs">
        <Seats lesson={lesson} change={change} />
        <Select
          label={t('app:options.timeLimit')}
          value={lesson.minutes}
          options={limits(MINUTES, lesson.minutes, 'app:options.minutes')}
          onChange={(minutes) => change({ minutes })}
        />
        <Select
          label={t('app:options.roundLimit')}
          value={lesson.rounds}
          options={limits(ROUNDS, lesson.rounds, 'app:options.rounds')}
          onChange={(rounds) => change({ rounds })}
        />
        <Select
          label={t('app:options.rules')}
          value={lesson.rules}
          options={RULE_SETS.map((one) => [one, t(`app:options.ruleSet.${one}`)] as const)}
          onChange={(rules) => change({ rules })}
        />
        <Select<string | null>
          label={t('lesson-form:language')}
          value={lesson.language}
          options={[[null, t('lesson-form:anyLanguage')], ...Object.entries(LANGUAGES)]}
          onChange={(language) => change({ language })}
        />
        {hasCauldrons && (
          <Select
            label={t('app:options.scoring')}
            value={lesson.scoring}
            options={SCORINGS.map((one) => [one, t(`app:options.scorings.${one}`)] as const)}
            onChange={(scoring) => change({ scoring })}
          />
        )}
      </div>
      {hasCauldrons && (
        <CheckBox
          label={t('app:options.openHands')}
          checked={lesson.openHands}
          onChange={(openHands) => change({ openHands })}
        />
      )}
      {hasCaps && (
        <CheckBox
          label={t('lesson-form:rollOff')}
          checked={lesson.rollOff}
          onChange={(rollOff) => change({ rollOff })}
        />
      )}
    </section>
  );
}
