import * as v from 'valibot';
import { at, range, sum, unique } from '../../core/lists';
import { shuffled } from '../../core/rng';
import { allSeats, byColour, COLOURS, MAX_SEATS, type Colour } from '../../core/seats';
import { described, fields, flaw, listOf, oneOf, wholeNumber } from '../fields';
import type { Positions } from '../game';
import { brewHands, brewScoring } from './brew';
import { deck, sortedTokens, type Token } from './tokens';
import type { Enchantresses } from './types';

const potion = fields({
  right: described(listOf(wholeNumber(1, 6), 0, 6), "The strengths of the tokens of the cauldron's own colour."),
  wrong: described(wholeNumber(0, 4), 'How many tokens of other colours it holds.'),
});

const schema = fields({
  potions: described(listOf(potion, 1, MAX_SEATS), "Each player's cauldron in turn; a short list starts over."),
  hand: v.optional(described(wholeNumber(1, 9), 'Tokens in each hand; fewer if the deck runs out.'), 2),
  prince: v.optional(described(wholeNumber(1, MAX_SEATS), "The player whose cauldron gets the prince's hair.")),
  colours: v.optional(described(listOf(oneOf(COLOURS), 0, MAX_SEATS), "The players' cauldrons; else by chance."), []),
});
type Position = v.InferOutput<typeof schema>;

const potionsFor = ({ potions }: Position, seats: number) =>
  allSeats(seats).map((seat) => at(potions, seat % potions.length));

export const enchantressesPositions: Positions<Enchantresses> = {
  schema,

  prepare(state, written, rng) {
    const position = v.parse(schema, written);
    const { seats } = state.rounds;
    const colours = unique([...position.colours, ...shuffled(COLOURS, rng)]);
    const owners = colours.slice(0, seats);
    const potions = potionsFor(position, seats);
    const pile = shuffled(deck(state.scoring), rng);
    const draw = (suits: (token: Token) => boolean) => at(pile.splice(Math.max(0, pile.findIndex(suits)), 1), 0);

    const right = owners.map((own, seat) =>
      at(potions, seat).right.map((wanted) => draw(({ colour, strength }) => colour === own && strength === wanted)),
    );
    const wrong = owners.map((own, seat) =>
      range(1, at(potions, seat).wrong).map(() => draw(({ colour }) => colour === commonestBesides(own, pile))),
    );
    const handSize = Math.min(position.hand, Math.floor(pile.length / seats));
    // While the deck allows, everyone holds a token that suits her own cauldron.
    const dealt = () =>
      owners
        .map((own) => draw(({ colour }) => colour === own))
        .map((first) => [first, ...pile.splice(0, handSize - 1)]);
    const hands = (state.isBrew ? brewHands(owners, pile, handSize) : dealt()).map(sortedTokens);

    const cauldrons = byColour((colour) => {
      const seat = owners.indexOf(colour);
      return seat < 0 ? [] : shuffled([...at(right, seat), ...at(wrong, seat)], rng);
    });
    return { ...state, owners, hands, cauldrons, princeIn: position.prince ? at(colours, position.prince - 1) : null };
  },

  flaw(written, options) {
    const position = v.parse(schema, written);
    if (unique(position.colours).length < position.colours.length) return flaw('shared-cauldron');

    const tokens = deck(options.rules === 'mini' ? brewScoring(options) : options.scoring);
    const strengths = tokens.filter(({ colour }) => colour === 'red').map(({ strength }) => strength);
    const times = (list: readonly number[], strength: number) => list.filter((other) => other === strength).length;
    const lacking = position.potions.find(({ right }) => right.some((n) => times(right, n) > times(strengths, n)));
    if (lacking) return flaw('no-such-tokens', { right: lacking.right.join(', '), values: strengths.join(', ') });

    const used = sum(potionsFor(position, MAX_SEATS).map(({ right, wrong }) => right.length + wrong));
    const max = tokens.length - MAX_SEATS;
    return used > max ? flaw('too-many-tokens', { used, max }) : null;
  },
};

function commonestBesides(own: Colour, pile: readonly Token[]): Colour {
  const count = (colour: Colour) => pile.filter((token) => token.colour === colour).length;
  const others = unique(pile.map(({ colour }) => colour)).filter((colour) => colour !== own);
  return others.reduce((best, colour) => (count(colour) > count(best) ? colour : best));
}
