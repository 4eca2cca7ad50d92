import { playerIcon, text } from '../../learning/icons';
import type { Level } from '../../learning/skills';
import { message, type Message } from '../../learning/message';
import type { Control, Game, Hand } from '../game';
import { rollDecision } from '../roll';
import { cauldronSpot, DIE_SPOT, seatSpot } from './spots';
import { isSameToken } from './tokens';
import type { Enchantresses, EnchantressesAction, EnchantressesView, Secrets } from './types';
import { cauldronIcon, cauldronName, tokenIcon, tokenName } from './words';

/** Up to this level good choices glow: tokens played at random mostly score zero. */
const GLOWS_UP_TO: Level = 2;
const PIPS_UP_TO: Level = 4;

export const enchantressesDecision: Game<Enchantresses>['decision'] = (view, actions, level) => {
  const { phase, viewer, rounds } = view;
  const own = viewer === 'table' ? null : view.secrets[viewer];
  if (!own || phase.kind === 'roll') return rollDecision(rounds.turn, 'colours', DIE_SPOT);

  const controls = actions.flatMap((action) => controlsFor(action, view, own, level));
  const isSecret = phase.kind !== 'partner';
  return {
    say: request(view),
    figure: phase.kind === 'hold' ? [{ kind: 'token-back' }, text('→'), cauldronIcon(phase.cauldron)] : [],
    aside: isSecret ? ownCauldron(own) : undefined,
    controls,
    secret: isSecret && !view.openHands,
  };
};

export function enchantressesHand({ viewer, secrets }: EnchantressesView, level: Level): Hand | null {
  const own = viewer === 'table' ? null : secrets[viewer];
  if (!own) return null;
  const things = own.hand.map((token) => ({ icon: tokenIcon(token, level <= PIPS_UP_TO), label: tokenName(token) }));
  return { things, aside: ownCauldron(own) };
}

const ownCauldron = ({ cauldron }: Secrets) => ({
  label: message('enchantresses:label.yours', { cauldron: cauldronName(cauldron) }),
  caption: message('enchantresses:label.mine'),
  icon: cauldronIcon(cauldron),
});

function request({ phase }: EnchantressesView): Message {
  switch (phase.kind) {
    case 'hold':
      return message('enchantresses:say.hold', { cauldron: cauldronName(phase.cauldron) });
    case 'gift':
      return message('enchantresses:say.give', { other: { seat: phase.to } });
    case 'aim':
      return message('enchantresses:say.aim');
    case 'partner':
      return message('enchantresses:say.partner');
    default:
      return message('enchantresses:say.offer');
  }
}

function controlsFor(
  action: EnchantressesAction,
  { phase }: EnchantressesView,
  own: Secrets,
  level: Level,
): Control<EnchantressesAction>[] {
  const mayGlow = level <= GLOWS_UP_TO;
  switch (action.type) {
    case 'aim': {
      const { cauldron } = action;
      const glows = mayGlow && cauldron === own.cauldron && own.hand.some(({ colour }) => colour === cauldron);
      const icons = [cauldronIcon(cauldron)];
      return [{ action, play: 'cauldron', label: cauldronName(cauldron), icons, spot: cauldronSpot(cauldron), glows }];
    }
    case 'partner': {
      const label = message('play:label.player', { who: { seat: action.partner } });
      return [{ action, play: 'partner', label, icons: [playerIcon(action.partner)], spot: seatSpot(action.partner) }];
    }
    case 'token': {
      const { token } = action;
      const glows = mayGlow && phase.kind === 'hold' && token.colour === phase.cauldron;
      const icons = [tokenIcon(token, level <= PIPS_UP_TO)];
      // Twin tokens are one action to the rules, but a child wants to see her whole hand.
      const twins = own.hand.filter((other) => isSameToken(other, token));
      return twins.map(() => ({ action, play: 'token', label: tokenName(token), icons, glows }));
    }
    default:
      return [];
  }
}
