import { CANVAS, Game, type Scene } from 'phaser';
import { createRetoucher, type Figure } from './retouch';
import type { Size } from './sprite';

const MAX_RATIO = 3;
/** Above this many pixels a frame costs more than the sharpness is worth. */
const MAX_PIXELS = 4_200_000;

/** A Phaser game on a transparent canvas, whose loop runs only when asked. */
export interface Screen {
  readonly scene: Scene;
  /** Returns the canvas pixels in one CSS pixel. */
  resize(size: Size): number;
  /** Asks for the next frame to draw a figure's old and new places again, or else the whole canvas. */
  redraw(figure?: Figure): void;
  /** Draws at once, for a canvas that would otherwise be seen blank. */
  flush(): void;
  /** Calls `step` before each frame, with the frame's time, until the returned function is called. */
  eachFrame(step: (time: number) => void): () => void;
  destroy(): void;
}

const pixelRatio = ({ width, height }: Size): number =>
  Math.min(window.devicePixelRatio, MAX_RATIO, Math.sqrt(MAX_PIXELS / (width * height)));

const boot = (canvas: HTMLCanvasElement): Promise<Scene> =>
  new Promise((resolve) => {
    new Game({
      type: CANVAS,
      canvas,
      parent: null,
      width: 1,
      height: 1,
      transparent: true,
      clearBeforeRender: false,
      banner: false,
      autoFocus: false,
      scene: {
        create(this: Scene) {
          resolve(this);
        },
      },
    });
  });

export async function openScreen(parent: HTMLElement): Promise<Screen> {
  const canvas = document.createElement('canvas');
  const scene = await boot(canvas);
  const { game } = scene;
  const retoucher = createRetoucher(scene);
  const steps = new Set<(time: number) => void>();
  let request = 0;
  let isDestroyed = false;

  // The canvas follows its parent at once; until it is redrawn, the old picture is scaled to fit.
  const fill = () => Object.assign(canvas.style, { width: '100%', height: '100%', margin: '0' });
  Object.assign(canvas.style, {
    position: 'absolute',
    left: '0',
    top: '0',
    objectFit: 'contain',
    pointerEvents: 'none',
  });
  fill();
  canvas.setAttribute('aria-hidden', 'true');
  if (getComputedStyle(parent).position === 'static') parent.style.position = 'relative';
  parent.prepend(canvas);

  game.events.on('step', (time: number) => [...steps].forEach((step) => step(time)));
  game.events.on('postrender', () => {
    if (steps.size === 0) game.loop.sleep();
  });

  // Waking draws at once, so it waits for the frame.
  function wake(): void {
    request = 0;
    if (!isDestroyed) game.loop.wake();
  }

  function askForFrame(): void {
    if (request === 0 && !game.loop.running) request = requestAnimationFrame(wake);
  }

  function redraw(figure?: Figure): void {
    if (figure) retoucher.touch(figure);
    else retoucher.touchAll();
    askForFrame();
  }

  canvas.addEventListener('contextrestored', () => redraw());

  return {
    scene,
    redraw,
    flush() {
      if (!isDestroyed) game.loop.tick();
    },
    resize(size) {
      const ratio = pixelRatio(size);
      const width = Math.max(1, Math.round(size.width * ratio));
      const height = Math.max(1, Math.round(size.height * ratio));
      if (width !== canvas.width || height !== canvas.height) {
        game.scale.resize(width, height);
        fill();
        redraw();
      }
      return ratio;
    },
    eachFrame(step) {
      steps.add(step);
      askForFrame();
      return () => steps.delete(step);
    },
    destroy() {
      isDestroyed = true;
      game.destroy(true);
      // Phaser destroys itself on its next step, which a sleeping loop or a hidden tab would never take.
      game.step(0, 0);
      canvas.width = 0;
    },
  };
}
