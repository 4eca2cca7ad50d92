import { leaders } from '../../core/lists';
import type { Seat } from '../../core/seats';
import type { Icon } from '../../learning/display';
import { sumEquation } from '../../learning/equations';
import { dots, pipDie, playerIcon, text } from '../../learning/icons';
import type { PromptSettings, PromptTrigger, Prompt } from '../../learning/prompt';
import { label, say } from '../../learning/questions/words';
import { promptsFrom } from '../caps/prompts/draft';
import { addTally, byHowMany, countTally, matchTally, whoHasMost } from '../caps/prompts/tallies';
import type { Game } from '../game';
import type { RollOff } from './rules';

export const rollOffTrigger: Game<RollOff>['trigger'] = (event, view) => {
  if (event.type === 'summed') {
    return {
      seat: event.seat,
      shared: false,
      essential: true,
      prompts: (settings) => sumPrompts(event.rolls, settings),
    };
  }
  return event.type === 'over' ? whoStarts(view.sums.map((total) => total ?? 0)) : null;
};

function sumPrompts(rolls: readonly number[], settings: PromptSettings): readonly Prompt[] {
  const things = rolls.map(pipDie);
  const tally = { words: say('ask.both-dice'), things, parts: rolls };
  const drafts = {
    'match-dice': () => matchTally(tally, settings.asked),
    'count-dice': () => countTally(tally),
    'add-dice': () => addTally(tally),
    'add-rolls': () => addTally({ ...tally, things: [] }),
  };
  const prompts = promptsFrom(drafts, settings);
  if (prompts.length > 0) return prompts;
  const [a = 0, b = 0] = rolls;
  const conclusion = {
    say: say('move.sum', { a, b, total: a + b }),
    figure: things,
    equation: sumEquation(rolls, a + b),
  };
  return [{ kind: 'add-dice', skill: 'add', level: 3, numbers: rolls, questions: [], conclusion }];
}

/** When the highest sums were tied, other dice have decided, and there is nothing left to compare. */
function whoStarts(sums: readonly number[]): PromptTrigger | null {
  const [seat, tied] = leaders(sums);
  if (seat === undefined || tied !== undefined) return null;
  const items = (shown: (amount: number) => Icon) =>
    sums.map((amount, owner: Seat) => ({
      value: owner,
      amount,
      icons: [playerIcon(owner), shown(amount)],
      label: label('sum', { seat: { seat: owner }, total: amount }),
    }));
  const drafts = {
    'more-pips': () => whoHasMost(say('ask.higher-sum'), items(dots)),
    'higher-sum': () => whoHasMost(say('ask.higher-sum'), items(text)),
    'sum-lead': () => byHowMany(say('ask.lead'), items(text)),
  };
  return { seat, shared: true, essential: true, prompts: (settings) => promptsFrom(drafts, settings) };
}
