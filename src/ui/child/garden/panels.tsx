import { friendsOf, placeOf, whereIs, type Command, type Garden } from '../../../garden/garden';
import { HATS } from '../../../garden/hats';
import type { ThingId } from '../../../garden/things';
import { t } from '../../../i18n';
import { Button } from '../../kit/button';
import { hatUrl, PictureButton, thingUrl } from './picture-button';
import { describe, nameOf } from './words';

interface Props {
  readonly garden: Garden;
  readonly avatar: string;
  readonly send: (command: Command) => void;
}

/** In hundredths of the garden. */
const STEPS = { left: [-8, 0], up: [0, -8], down: [0, 8], right: [8, 0] } as const;

/** A hat that is still to come is shown as a shadow. */
export function HatPanel({ garden, avatar, send }: Props) {
  return (
    <div class="card garden-panel" role="group" aria-label={t('garden:hats')}>
      <PictureButton
        url={thingUrl('cap', avatar)}
        label={t('garden:noHat')}
        isPressed={!garden.hat}
        onPress={() => send({ type: 'wear', hat: null })}
      />
      {HATS.map((hat) => (
        <PictureButton
          key={hat}
          url={hatUrl(hat)}
          label={t(`garden:hat.${hat}`)}
          isPressed={hat === garden.hat}
          isDisabled={!garden.hats.includes(hat)}
          onPress={() => send({ type: 'wear', hat })}
        />
      ))}
    </div>
  );
}

export function ThingsPanel({ garden, avatar, onChoose }: Props & { readonly onChoose: (id: ThingId) => void }) {
  return (
    <div class="card garden-panel" role="group" aria-label={t('garden:things')}>
      {garden.things.map((thing) => (
        <PictureButton
          key={thing.id}
          url={thingUrl(thing.id, avatar)}
          label={describe(thing)}
          onPress={() => onChoose(thing.id)}
        />
      ))}
    </div>
  );
}

/** All that a finger can do with one thing: touch it, move it, and take it to a friend. */
export function ThingPanel(props: Props & { readonly id: ThingId; readonly onClose: () => void }) {
  const { garden, avatar, send, id, onClose } = props;
  const thing = placeOf(garden, id);
  if (!thing) return null;
  const { x, y } = whereIs(garden, thing);
  return (
    <div class="card garden-panel" role="group" aria-label={nameOf(id)}>
      <PictureButton
        url={thingUrl(id, avatar)}
        label={t('garden:touch', { thing: nameOf(id) })}
        onPress={() => send({ type: 'touch', id })}
      />
      {Object.entries(STEPS).map(([way, [across, down]]) => (
        <span key={way} class="garden-step" data-way={way}>
          <Button
            icon="next"
            label={t(`garden:step.${way}`)}
            onPress={() => send({ type: 'move', id, to: { x: x + across, y: y + down } })}
          />
        </span>
      ))}
      {friendsOf(garden, id).map((friend) => (
        <PictureButton
          key={friend.id}
          url={thingUrl(friend.id, avatar)}
          label={t('garden:meet', { thing: nameOf(friend.id) })}
          isPressed={thing.pair?.host === friend.id || friend.pair?.host === id}
          onPress={() => send({ type: 'move', id, to: whereIs(garden, friend), meets: friend.id })}
        />
      ))}
      <Button icon="check" label={t('garden:done')} onPress={onClose} />
    </div>
  );
}
