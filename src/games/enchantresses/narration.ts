import { at } from '../../engine/lists';
import { COLOURS } from '../../engine/seats';
import type { Face } from '../../learning/display';
import { many, playerFace, text } from '../../learning/faces';
import { line, type Line } from '../../learning/line';
import type { Game } from '../game';
import { narrateOutcome } from '../narration';
import type { Enchantresses, EnchantressesView } from './types';
import { cauldronFace, cauldronName, tokenFace, tokenName } from './words';

const BACK: Face = { kind: 'token-back' };
const ARROW = text('→');

export const narrateEnchantresses: Game<Enchantresses>['narrate'] = (event, view) => {
  if (event.type === 'over') return narrateOutcome(event);
  const who = { seat: event.seat };
  const says = (key: string, figure: Face[], values = {}) => ({
    say: line(`enchantresses:say.${key}`, { who, ...values }),
    figure,
    isRoutine: ['rolled', 'held', 'dropped'].includes(key),
  });

  switch (event.type) {
    case 'rolled': {
      const { face } = event;
      const figure: Face[] = [{ kind: 'colour-die', face }];
      return face === 'cross' || face === 'swap'
        ? says(face, figure)
        : says('rolled', figure, { cauldron: cauldronName(face) });
    }
    case 'dropped':
      return says('dropped', [event.token ? tokenFace(event.token) : BACK, ARROW, cauldronFace(event.cauldron)]);
    case 'called':
      return says('called', [playerFace(event.seat)]);
    case 'caught':
      return says('caught', [tokenFace(event.token), { kind: 'sign', sign: 'wrong' }, cauldronFace(event.cauldron)]);
    case 'false-alarm':
      return says('falseAlarm', [{ kind: 'sign', sign: 'right' }]);
    case 'gave':
      return says(event.wasLast ? 'gaveLast' : 'gave', [playerFace(event.seat), BACK, ARROW, playerFace(event.to)]);
    case 'swapped':
      return says(
        'swapped',
        [playerFace(event.seat), { kind: 'colour-die', face: 'swap' }, playerFace(event.partner)],
        {
          other: { seat: event.partner },
        },
      );
    case 'ready':
      return says(event.byLimit ? 'readyByLimit' : 'ready', COLOURS.map(cauldronFace));
    case 'hair':
      return says('hair', [{ kind: 'hair', hair: 'prince' }, many({ kind: 'hair', hair: 'horse' }, 3)]);
    case 'opened': {
      const { colour } = event.potion;
      return says('opened', [playerFace(event.seat), cauldronFace(colour)], { cauldron: cauldronName(colour) });
    }
    case 'scored':
      return says('scored', [playerFace(event.seat), text(event.score)], {
        count: event.score,
      });
    case 'held':
      return view.openHands ? null : says('held', [BACK, ARROW, cauldronFace(event.cauldron)]);
    case 'aimed':
    case 'partnered':
    case 'offered':
    case 'turn':
      return null;
  }
};

export const describeEnchantresses: Game<Enchantresses>['describe'] = (view) =>
  view.opened.length > 0 ? describeScoring(view) : describeTable(view);

const describeTable = ({ handSizes, cauldronSizes }: EnchantressesView): Line[] => [
  ...handSizes.map((count, seat) => line('enchantresses:describe.hand', { who: { seat }, count })),
  ...COLOURS.map((colour) =>
    line('enchantresses:describe.cauldron', { cauldron: cauldronName(colour), count: cauldronSizes[colour] }),
  ),
];

function describeScoring({ opened }: EnchantressesView): Line[] {
  const { seat, colour, tokens, hair } = at(opened, opened.length - 1);
  return [
    line('enchantresses:say.opened', { who: { seat }, cauldron: cauldronName(colour) }),
    ...tokens.map(tokenName),
    line(`enchantresses:describe.hair.${hair}`),
    ...opened.flatMap((potion) =>
      potion.score === null
        ? []
        : line('enchantresses:say.scored', { who: { seat: potion.seat }, count: potion.score }),
    ),
  ];
}
