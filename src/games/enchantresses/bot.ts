import { at, leaders, range, sum } from '../../core/lists';
import { chance, pick, type Rng } from '../../core/rng';
import { COLOURS, type Colour } from '../../core/seats';
import type { Bot } from '../game';
import type { BotStyle } from '../options';
import { deck, type Token } from './tokens';
import type { Enchantresses, EnchantressesAction, EnchantressesView, Secrets } from './types';

/** How often a keen bot bluffs although it holds the right colour. A gentle one bluffs only when it must. */
const KEEN_BLUFFS = 0.5;
const GENTLE_CALLS = 0.05;
/** What a keen bot assumes of the others: how often they bluff by choice, and how much of a potion is right. */
const RIVALS_BLUFF = 0.2;
const RIGHT_IN_POTION = 0.6;

export const enchantressesBot: Bot<Enchantresses> = {
  choose(view, actions, style, rng) {
    const liking = likingFor(view, style, rng);
    return at(actions, pick(leaders(actions.map(liking)), rng));
  },

  calls(view, style, rng) {
    if (view.phase.kind !== 'hover') return false;
    if (style === 'gentle') return chance(GENTLE_CALLS, rng);
    const { cauldron } = view.phase;
    const doubt = suspicion(view, cauldron);
    // It guards its own potion more closely, but not always, which would give its colour away.
    return chance(cauldron === ownSecrets(view).cauldron ? Math.sqrt(doubt) : doubt ** 2, rng);
  },
};

function ownSecrets({ secrets, viewer }: EnchantressesView): Secrets {
  const own = viewer === 'table' ? null : secrets[viewer];
  if (!own) throw new Error("A bot needs its own seat's view");
  return own;
}

function likingFor(view: EnchantressesView, style: BotStyle, rng: Rng): (action: EnchantressesAction) => number {
  const own = ownSecrets(view);
  const { phase } = view;
  const bluffs = style === 'keen' && (view.face === 'cross' || view.openHands || chance(KEEN_BLUFFS, rng));
  const holds = (colour: Colour) => own.hand.some((token) => token.colour === colour);

  function likingToPlay({ colour, strength }: Token, cauldron: Colour): number {
    const isRight = colour === cauldron;
    if (colour === own.cauldron) return isRight ? 100 + strength : -100 - strength;
    if (style === 'gentle') return isRight ? 100 : -strength;
    // A strong token in the wrong cauldron is lost to the rival who needs it.
    return isRight ? (bluffs ? -strength : 100 - strength) : strength;
  }

  return (action) => {
    switch (action.type) {
      case 'aim':
        if (action.cauldron === own.cauldron) return holds(own.cauldron) ? 100 : -100;
        return style === 'keen' ? view.cauldronSizes[action.cauldron] : Number(holds(action.cauldron));
      case 'token':
        if (phase.kind === 'hold') return likingToPlay(action.token, phase.cauldron);
        return (action.token.colour === own.cauldron ? -100 : 0) - (style === 'keen' ? action.token.strength : 0);
      default:
        return 0;
    }
  };
}

/** The chance that the held token is wrong, judged by how likely its holder is to have none of that colour. */
function suspicion(view: EnchantressesView, cauldron: Colour): number {
  const { hand } = ownSecrets(view);
  const tokens = deck(view.scoring);
  const ofColour = (some: readonly Token[]) => some.filter(({ colour }) => colour === cauldron).length;
  const inRivalHands = tokens.length - hand.length - sum(COLOURS.map((colour) => view.cauldronSizes[colour]));
  const right = Math.max(0, ofColour(tokens) - ofColour(hand) - RIGHT_IN_POTION * view.cauldronSizes[cauldron]);
  const hasNone = range(0, at(view.handSizes, view.rounds.turn)).reduce(
    (odds, drawn) => odds * Math.max(0, 1 - right / (inRivalHands - drawn)),
    1,
  );
  return hasNone + (1 - hasNone) * RIVALS_BLUFF;
}
