import { at } from '../../../core/lists';
import { placeOf, type Command, type Garden, type Placed } from '../../../garden/garden';
import { pairOf, type Pair } from '../../../garden/pairs';
import { GROUND, isInPond, STARTERS, THINGS, type ThingId } from '../../../garden/things';
import { t } from '../../../i18n';

export const nameOf = (id: ThingId): string =>
  t(STARTERS.some((starter) => starter === id) ? `garden:thing.${id}` : `avatars:sticker.${id}`);

const meetingOf = ({ guest, host }: Pair): string => t(`garden:pair.${guest}-${host}`);

/** Where a thing is, for someone who cannot see it. */
export function describe(thing: Placed): string {
  if (thing.pair) return meetingOf(thing.pair);
  const isWet = isInPond(thing) && THINGS[thing.id].kind !== 'flyer';
  const ground = thing.y < GROUND ? 'sky' : isWet ? 'pond' : 'meadow';
  const side = at(['left', 'middle', 'right'], Math.floor(thing.x / 34));
  return `${nameOf(thing.id)}: ${t(`garden:where.${ground}`)}, ${t(`garden:where.${side}`)}`;
}

/** What a screen reader says when a command is done. */
export function newsOf(command: Command, after: Garden): string {
  switch (command.type) {
    case 'wear':
      return command.hat ? t(`garden:hat.${command.hat}`) : t('garden:noHat');
    case 'open': {
      const { kind, id } = command.present;
      return t('garden:opened', { thing: kind === 'hat' ? t(`garden:hat.${id}`) : nameOf(id) });
    }
    case 'touch':
      if (command.id === 'moon') return t(after.isNight ? 'garden:night' : 'garden:day');
      return t(`garden:act.${command.id}`);
    case 'move': {
      const [pair, thing] = [pairOf(command.id, command.meets), placeOf(after, command.id)];
      return pair ? meetingOf(pair) : thing ? describe(thing) : '';
    }
  }
}
