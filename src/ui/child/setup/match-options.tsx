import { traitsOf } from '../../../games/menu';
import type { GameOptions } from '../../../games/options';
import { t } from '../../../i18n/index';
import { ChoiceField, SwitchField } from '../../kit/fields';
import type { PlayRequest } from '../play-request';
import { limitOptions, ruleSetOptions, scoringOptions } from './option-lists';

type FreePlayRequest = Extract<PlayRequest, { kind: 'free' }>;

interface Props {
  readonly request: FreePlayRequest;
  /** The players, by seat. */
  readonly names: readonly string[];
  readonly onChange: (request: FreePlayRequest) => void;
}

const ROUNDS = [3, 5, 8, 10, 15, 20, 30];
const MINUTES = [3, 5, 7, 10, 15, 20, 30];
const ROLL_OFF = -1;
const YOUNGEST = -2;

export function MatchOptions({ request, names, onChange }: Props) {
  const { game, options, minutes, rollOff } = request;
  const offered = traitsOf(game).options;
  const change = (changes: Partial<GameOptions>) => onChange({ ...request, options: { ...options, ...changes } });

  return (
    <div class="card settings">
      <ChoiceField
        label={t('app:options.rules')}
        value={options.rules}
        options={ruleSetOptions()}
        onChange={(rules) => change({ rules })}
      />
      {offered.includes('scoring') && (
        <ChoiceField
          label={t('app:options.scoring')}
          value={options.scoring}
          options={scoringOptions()}
          onChange={(scoring) => change({ scoring })}
        />
      )}
      {offered.includes('openHands') && (
        <SwitchField
          label={t('app:options.openHands')}
          isOn={options.openHands}
          onChange={(openHands) => change({ openHands })}
        />
      )}
      <ChoiceField
        label={t('app:options.first')}
        value={rollOff ? ROLL_OFF : request.youngestStarts ? YOUNGEST : options.first}
        options={[
          [YOUNGEST, t('app:options.youngest')] as const,
          ...names.map((name, seat) => [seat, name] as const),
          ...(offered.includes('rollOff') ? [[ROLL_OFF, t('app:options.rollOff')] as const] : []),
        ]}
        onChange={(first) =>
          onChange({
            ...request,
            rollOff: first === ROLL_OFF,
            youngestStarts: first === YOUNGEST,
            options: { ...options, first: Math.max(0, first) },
          })
        }
      />
      <ChoiceField<number | null>
        label={t('app:options.roundLimit')}
        value={options.rounds}
        options={limitOptions('rounds', ROUNDS)}
        onChange={(rounds) => change({ rounds })}
      />
      <ChoiceField<number | null>
        label={t('app:options.timeLimit')}
        value={minutes}
        options={limitOptions('minutes', MINUTES)}
        onChange={(chosen) => onChange({ ...request, minutes: chosen })}
      />
    </div>
  );
}
