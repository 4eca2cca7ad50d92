import { FONT_FAMILY } from '../art/palette';
import type { BoardScene } from './board-scene';
import { measure, needsNewLayout, type CanvasSize } from './canvas-size';
import type { Board, BoardSettings, Picture } from './contract';
import { bootGame, sleepWhenStill } from './game';
import { repaintNumerals } from './numeral';
import { listenForTouches, publishSpots } from './page-input';

/** A board that opens in a hidden frame is laid out for this, until it is shown. */
const UNSEEN: CanvasSize = { width: 480, height: 480, ratio: 1, window: '' };
/** A window that is being dragged to a new size is laid out once, at the end. */
const RESIZE_MS = 150;

/** Runs a scene in a Phaser game of its own, on a canvas that fills `parent`. */
export function startBoard(scene: BoardScene, parent: HTMLElement, first: Picture, settings: BoardSettings): Board {
  const { key } = scene.sys.settings;
  const setUpOf = ({ view, avatars, hats }: Picture) => JSON.stringify([scene.setUp(view), avatars, hats]);
  let state: 'booting' | 'loading' | 'running' | 'destroyed' = 'booting';
  let laidOut = { size: UNSEEN, setUp: '' };
  let latest = first;
  let hasRoom = true;
  let resizing: ReturnType<typeof setTimeout> | undefined;
  const waiting: (() => void)[] = [];
  const created = () => new Promise<void>((resolve) => (state === 'destroyed' ? resolve() : waiting.push(resolve)));
  const onReady = () => waiting.splice(0).forEach((resolve) => resolve());
  scene.settings = settings;

  const game = bootGame(parent, settings.renderer, () => {
    if (state === 'destroyed') {
      game.step(0, 0);
      return;
    }
    game.scene.add(key, scene);
    scene.events.on('create', onCreate);
    // A context that the browser took away under memory pressure comes back blank.
    game.canvas.addEventListener('contextrestored', start);
    game.renderer.on('restorewebgl', wake);
    listenForTouches(scene, wake);
    start();
  });
  const wakeLoop = sleepWhenStill(
    game,
    () => (state === 'running' ? scene : null),
    () => state === 'running' && publishSpots(scene),
  );

  function wake(): void {
    if (state !== 'running') return;
    // The tweens' clock has run on while the loop slept.
    if (!game.loop.running && !scene.isMoving) scene.tweens.tick();
    delete game.canvas.dataset.spots;
    wakeLoop();
  }

  /** Starts the scene afresh, with art painted for the canvas as it now is. The old picture stays up meanwhile. */
  function start(): void {
    if (state === 'loading' || state === 'destroyed') return;
    if (state === 'running') scene.cutShort();
    state = 'loading';
    game.loop.sleep();
    game.pause();
    if (scene.sys.isActive()) game.scene.stop(key);
    for (const texture of game.textures.getTextureKeys()) game.textures.remove(texture);
    const size = measure(parent) ?? laidOut.size;
    laidOut = { size, setUp: setUpOf(latest) };
    Object.assign(scene, { picture: latest, box: { width: size.width, height: size.height }, pixelRatio: size.ratio });
    game.scene.start(key);
  }

  function onCreate(): void {
    state = 'running';
    game.resume();
    scene.load.on('filecomplete', wake);
    if (laidOut.setUp !== setUpOf(latest)) {
      queueMicrotask(() => show(latest));
      return;
    }
    if (scene.picture !== latest) scene.show(latest);
    onResize();
    onReady();
  }

  function show(picture: Picture): void {
    latest = picture;
    if (state !== 'running') return;
    wake();
    if (setUpOf(picture) === laidOut.setUp) scene.show(picture);
    else start();
  }

  /** The camera fits the old layout into the new size at once. */
  function onResize(): void {
    if (state !== 'running') return;
    const size = measure(parent);
    hasRoom = size !== null;
    if (!size) {
      show(latest);
      return;
    }
    game.scale.resize(Math.round(size.width * size.ratio), Math.round(size.height * size.ratio));
    scene.fitCamera();
    wake();
    // A resized canvas is blank until it is drawn.
    game.loop.resetDelta();
    game.loop.tick();
    clearTimeout(resizing);
    if (needsNewLayout(laidOut.size, size)) resizing = setTimeout(layOutWhenStill, RESIZE_MS);
  }

  function layOutWhenStill(): void {
    if (scene.isAnimating) resizing = setTimeout(layOutWhenStill, RESIZE_MS);
    else start();
  }

  const observer = new ResizeObserver(onResize);
  const onHidden = () => document.hidden && show(latest);
  observer.observe(parent);
  // Zooming changes the pixel ratio and not always the parent's size.
  addEventListener('resize', onResize);
  document.addEventListener('visibilitychange', onHidden);

  const repaint = () => {
    if (state !== 'running') return;
    repaintNumerals(game);
    wake();
  };
  document.fonts.load(`800 16px ${FONT_FAMILY}`, '0').then(repaint, () => undefined);

  return {
    ready: created(),
    show,
    async play(event, after) {
      if (!hasRoom) {
        show(after);
        return;
      }
      if (state !== 'running' || setUpOf(after) !== laidOut.setUp) {
        show(after);
        if (settings.motion()) await created();
        if (state !== 'running' || latest !== after) return;
      }
      latest = after;
      wake();
      await scene.play(event, after);
      wake();
    },
    offer: (controls) => void (scene.controls = controls),
    destroy() {
      if (state === 'running') scene.cutShort();
      const isBooted = state !== 'booting';
      state = 'destroyed';
      clearTimeout(resizing);
      observer.disconnect();
      removeEventListener('resize', onResize);
      document.removeEventListener('visibilitychange', onHidden);
      game.canvas.remove();
      game.destroy(true);
      // Phaser destroys itself on its next step, which a sleeping loop or a hidden tab would never take.
      if (isBooted) game.step(0, 0);
      onReady();
    },
  };
}
