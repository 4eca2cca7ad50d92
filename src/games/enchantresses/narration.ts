import { at } from '../../core/lists';
import { COLOURS } from '../../core/seats';
import type { Icon } from '../../learning/display';
import { many, playerIcon, text } from '../../learning/icons';
import { message, type Message } from '../../learning/message';
import type { Game } from '../game';
import { narrateOutcome } from '../narration';
import { PRINCE_SPOT } from './spots';
import type { Enchantresses, EnchantressesView } from './types';
import { cauldronIcon, cauldronName, tokenIcon, tokenName } from './words';

const BACK: Icon = { kind: 'token-back' };
const ARROW = text('→');
const HAIRS: Icon[] = [{ kind: 'hair', hair: 'prince' }, many({ kind: 'hair', hair: 'horse' }, 3)];
const PRINCE_COMES_AT = 2;

export const narrateEnchantresses: Game<Enchantresses>['narrate'] = (event, view) => {
  if (event.type === 'over') return narrateOutcome(event);
  const who = { seat: event.seat };
  const says = (key: string, figure: Icon[], values = {}) => ({
    say: message(`enchantresses:say.${key}`, { who, ...values }),
    figure,
    isRoutine: ['rolled', 'held', 'dropped'].includes(key),
  });

  switch (event.type) {
    case 'rolled': {
      const { face } = event;
      const figure: Icon[] = [{ kind: 'colour-die', face }];
      return face === 'cross' || face === 'swap'
        ? says(face, figure)
        : says('rolled', figure, { cauldron: cauldronName(face) });
    }
    case 'dropped':
      return says('dropped', [event.token ? tokenIcon(event.token) : BACK, ARROW, cauldronIcon(event.cauldron)]);
    case 'called':
      return says('called', [playerIcon(event.seat)]);
    case 'caught':
      return says('caught', [tokenIcon(event.token), { kind: 'sign', sign: 'wrong' }, cauldronIcon(event.cauldron)]);
    case 'false-alarm':
      return says('falseAlarm', [{ kind: 'sign', sign: 'right' }]);
    case 'gave':
      return says(event.wasLast ? 'gaveLast' : 'gave', [playerIcon(event.seat), BACK, ARROW, playerIcon(event.to)]);
    case 'swapped':
      return says(
        'swapped',
        [playerIcon(event.seat), { kind: 'colour-die', face: 'swap' }, playerIcon(event.partner)],
        {
          other: { seat: event.partner },
        },
      );
    case 'ready':
      return says(event.byLimit ? 'readyByLimit' : 'ready', COLOURS.map(cauldronIcon));
    case 'hair':
      return says('hair', HAIRS);
    case 'opened': {
      const { colour } = event.potion;
      return says('opened', [playerIcon(event.seat), cauldronIcon(colour)], { cauldron: cauldronName(colour) });
    }
    case 'scored':
      return says('scored', [playerIcon(event.seat), text(event.score)], {
        count: event.score,
      });
    case 'held':
      return view.openHands ? null : says('held', [BACK, ARROW, cauldronIcon(event.cauldron)]);
    case 'turn':
      // They are met while there is still play to come, so that their hair is no surprise.
      return view.rounds.turnsPlayed === PRINCE_COMES_AT
        ? { ...says('prince', HAIRS), marks: { lit: [PRINCE_SPOT] } }
        : null;
    case 'aimed':
    case 'partnered':
    case 'offered':
      return null;
  }
};

export const describeEnchantresses: Game<Enchantresses>['describe'] = (view) =>
  view.opened.length > 0 ? describeScoring(view) : describeTable(view);

const describeTable = ({ handSizes, cauldronSizes }: EnchantressesView): Message[] => [
  ...handSizes.map((count, seat) => message('enchantresses:describe.hand', { who: { seat }, count })),
  ...COLOURS.map((colour) =>
    message('enchantresses:describe.cauldron', { cauldron: cauldronName(colour), count: cauldronSizes[colour] }),
  ),
];

function describeScoring({ opened }: EnchantressesView): Message[] {
  const { seat, colour, tokens, hair } = at(opened, opened.length - 1);
  return [
    message('enchantresses:say.opened', { who: { seat }, cauldron: cauldronName(colour) }),
    ...tokens.map(tokenName),
    message(`enchantresses:describe.hair.${hair}`),
    ...opened.flatMap((potion) =>
      potion.score === null
        ? []
        : message('enchantresses:say.scored', { who: { seat: potion.seat }, count: potion.score }),
    ),
  ];
}
