import './garden.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { AVATARS } from '../../../art/avatars';
import { PRESENT } from '../../../art/garden';
import { svgUrl } from '../../../art/svg';
import { at } from '../../../core/lists';
import { changesOf, gardenOf, type Command, type Garden } from '../../../garden/garden';
import type { ThingId } from '../../../garden/things';
import { t } from '../../../i18n';
import { editGarden } from '../../../progress/garden';
import { Button } from '../../kit/button';
import { useKeptFocus } from '../../kit/focus';
import { SayAgain } from '../../kit/say-again';
import { useServices } from '../../kit/services';
import { useBack } from '../../kit/use-back';
import { useSpoken } from '../../kit/use-speech';
import { belongingsOf } from './belongings';
import { HatPanel, ThingPanel, ThingsPanel } from './panels';
import { hatUrl, PictureButton, thingUrl } from './picture-button';
import { newsOf } from './words';

export type GardenView = Garden & { readonly chosen: ThingId | null };

/** The canvas, which the app supplies. */
export interface GardenBoard {
  show(view: GardenView): void;
  play(command: Command, after: GardenView): void;
  destroy(): void;
}

interface Props {
  /** May be the guest. */
  readonly child: string;
  readonly mount: (parent: HTMLElement, view: GardenView, avatar: string, send: (c: Command) => void) => GardenBoard;
  readonly onBack: () => void;
  readonly onPlay: () => void;
}

export function GardenScreen({ child, mount, onBack, onPlay }: Props) {
  const { progress } = useServices();
  const [panel, setPanel] = useState<'hats' | 'things' | null>(null);
  const [chosen, choose] = useState<ThingId | null>(null);
  const [news, setNews] = useState('');
  const canvas = useRef<HTMLDivElement>(null);
  const board = useRef<GardenBoard | null>(null);
  const box = useKeptFocus<HTMLElement>('.garden-panel button, .garden-tools button');

  const read = () => gardenOf(belongingsOf(progress, child));
  const garden = read();
  const [present] = garden.presents;
  const avatar = progress.children().find(({ id }) => id === child)?.avatar ?? at(AVATARS, 0);
  const guide = useSpoken(`garden:say.${panel === 'hats' ? hatLine(garden) : present ? 'present' : 'welcome'}`);

  function send(command: Command, marked: ThingId | null = chosen): void {
    editGarden(progress, child, changesOf(read(), command));
    const after = read();
    board.current?.play(command, { ...after, chosen: marked });
    choose(marked);
    setNews(newsOf(command, after));
  }

  function show(next: typeof panel): void {
    setPanel(next === panel ? null : next);
    choose(null);
  }

  const back = () => (chosen ? choose(null) : panel ? setPanel(null) : onBack());
  useBack(back);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const mounted = mount(canvas.current, { ...garden, chosen }, avatar, (command) => send(command, null));
    board.current = mounted;
    return () => mounted.destroy();
  }, [child, avatar]);
  // Another tab may have changed it.
  useEffect(() => board.current?.show({ ...garden, chosen }), [JSON.stringify(garden), chosen]);

  const shared = { garden, avatar, send };
  return (
    <main class="screen garden" ref={box} tabIndex={-1} onKeyDown={({ key }) => key === 'Escape' && back()}>
      <header class="garden-bar">
        <Button icon="back" label={t('app:back')} onPress={onBack} />
        <SayAgain mood="talk" onPress={guide.sayAgain} />
        <h1 class="visually-hidden">{t('app:garden')}</h1>
        <p class="card">{guide.text}</p>
      </header>
      <div class="garden-view">
        <div class="garden-canvas" ref={canvas} aria-hidden="true" onPointerDown={() => setPanel(null)} />
        <p class="visually-hidden" role="status">
          {news}
        </p>
      </div>
      <footer class="garden-tools">
        {present && (
          <PictureButton
            url={svgUrl(PRESENT)}
            label={t('garden:open')}
            onPress={() => send({ type: 'open', present })}
          />
        )}
        <PictureButton
          url={hatUrl(garden.hat ?? 'straw')}
          label={t('garden:hats')}
          isExpanded={panel === 'hats'}
          onPress={() => show('hats')}
        />
        <PictureButton
          url={thingUrl('duck', avatar)}
          label={t('garden:things')}
          isExpanded={panel === 'things'}
          onPress={() => show('things')}
        />
        {panel === 'hats' && <HatPanel {...shared} />}
        {panel === 'things' && !chosen && <ThingsPanel {...shared} onChoose={choose} />}
        {panel === 'things' && chosen && <ThingPanel {...shared} id={chosen} onClose={() => choose(null)} />}
        <Button icon="play" look="go" isWorded label={t('app:play')} play="next" onPress={onPlay} />
      </footer>
    </main>
  );
}

const hatLine = ({ hats }: Garden): string => (hats.length > 0 ? 'hats' : 'noHats');
