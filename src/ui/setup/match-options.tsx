import { GAME_TRAITS, RULE_SETS, SCORINGS, type GameOptions } from '../../games/options';
import { t } from '../../platform/i18n';
import { ChoiceField, SwitchField } from '../parts/fields';
import type { Wish } from '../wish';

type FreeWish = Extract<Wish, { kind: 'free' }>;

interface Props {
  readonly wish: FreeWish;
  /** The players, by seat. */
  readonly names: readonly string[];
  readonly onChange: (wish: FreeWish) => void;
}

const ROUNDS = [3, 5, 8, 10, 15, 20, 30];
const MINUTES = [3, 5, 7, 10, 15, 20, 30];
const ROLL_OFF = -1;

export function MatchOptions({ wish, names, onChange }: Props) {
  const { game, options, minutes, rollOff } = wish;
  const { hasCaps, hasCauldrons } = GAME_TRAITS[game];
  const change = (changes: Partial<GameOptions>) => onChange({ ...wish, options: { ...options, ...changes } });
  const limits = (counts: readonly number[], key: string) => [
    [null, t('app:options.noLimit')] as const,
    ...counts.map((count) => [count, t(key, { count })] as const),
  ];

  return (
    <div class="card settings">
      <ChoiceField
        label={t('app:options.rules')}
        value={options.rules}
        options={RULE_SETS.map((rules) => [rules, t(`app:options.ruleSet.${rules}`)] as const)}
        onChange={(rules) => change({ rules })}
      />
      {hasCauldrons && (
        <>
          <ChoiceField
            label={t('app:options.scoring')}
            value={options.scoring}
            options={SCORINGS.map((scoring) => [scoring, t(`app:options.scorings.${scoring}`)] as const)}
            onChange={(scoring) => change({ scoring })}
          />
          <SwitchField
            label={t('app:options.openHands')}
            isOn={options.openHands}
            onChange={(openHands) => change({ openHands })}
          />
        </>
      )}
      <ChoiceField
        label={t('app:options.first')}
        value={rollOff ? ROLL_OFF : options.first}
        options={[
          ...names.map((name, seat) => [seat, name] as const),
          ...(hasCaps ? [[ROLL_OFF, t('app:options.rollOff')] as const] : []),
        ]}
        onChange={(first) =>
          onChange({ ...wish, rollOff: first === ROLL_OFF, options: { ...options, first: Math.max(0, first) } })
        }
      />
      <ChoiceField<number | null>
        label={t('app:options.roundLimit')}
        value={options.rounds}
        options={limits(ROUNDS, 'app:options.rounds')}
        onChange={(rounds) => change({ rounds })}
      />
      <ChoiceField<number | null>
        label={t('app:options.timeLimit')}
        value={minutes}
        options={limits(MINUTES, 'app:options.minutes')}
        onChange={(chosen) => onChange({ ...wish, minutes: chosen })}
      />
    </div>
  );
}
