import { CANVAS, Game, WEBGL } from 'phaser';
import type { BoardSettings } from './contract';

const release = (webGl: WebGLRenderingContext | null) => webGl?.getExtension('WEBGL_lose_context')?.loseContext();

let isAccelerated: boolean | undefined;

/** WebGL in software is several times slower than the canvas renderer. Chromium does not always own up to it. */
function hasAcceleratedWebGl(): boolean {
  const probe = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const info = probe?.getExtension('WEBGL_debug_renderer_info');
  const driver = info ? String(probe?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : '';
  release(probe);
  return probe !== null && !/swiftshader|llvmpipe|basic render/i.test(driver);
}

/** Boots Phaser on a transparent canvas that leaves the host page its focus, its wheel and its scrolling. */
export function bootGame(parent: HTMLElement, renderer: BoardSettings['renderer'], onReady: () => void): Game {
  const canvas = document.createElement('canvas');
  const wantsWebGl = renderer ? renderer === 'webgl' : (isAccelerated ??= hasAcceleratedWebGl());
  const webGl = wantsWebGl ? canvas.getContext('webgl', { stencil: true, depth: false }) : null;
  canvas.dataset.renderer = webGl ? 'webgl' : 'canvas';
  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%; border-radius: 1rem';
  parent.prepend(canvas);

  const game = new Game({
    type: webGl ? WEBGL : CANVAS,
    canvas,
    ...(webGl && { context: webGl as RenderingContext as CanvasRenderingContext2D }),
    parent: null,
    width: 1,
    height: 1,
    transparent: true,
    banner: false,
    autoFocus: false,
    // Timers keep to the clock on a slow device, as tweens do.
    fps: { smoothStep: false },
    // An image element needs no CORS, so it also loads from `file://` and in a sandboxed frame.
    loader: { imageLoadType: 'HTMLImageElement', maxParallelDownloads: 64 },
    input: {
      keyboard: false,
      windowEvents: false,
      activePointers: 4,
      touch: { capture: false },
      mouse: { preventDefaultWheel: false },
    },
    callbacks: { postBoot: () => queueMicrotask(onReady) },
  });
  // Even without `windowEvents`, Phaser would reach for `window.top` as it stops, which throws in a cross-site frame.
  for (const device of [game.input.mouse, game.input.touch]) if (device) Object.assign(device, { isTop: false });
  // A browser keeps only a few contexts, and frees a dropped one late.
  game.events.once('destroy', () => queueMicrotask(() => release(webGl)));
  return game;
}

/** Puts the loop to sleep whenever the scene is still, and returns the way to wake it. */
export function sleepWhenStill(game: Game, scene: () => { isMoving: boolean } | null, onSleep: () => void): () => void {
  let wasMoving: boolean | undefined;
  let request = 0;
  game.events.on('prestep', () => (wasMoving = scene()?.isMoving));
  game.events.on('postrender', () => {
    // What awaits a tween or a timer goes on only after the frame that ends it, which on a slow device may be its first.
    if (wasMoving || scene()?.isMoving) return;
    game.loop.sleep();
    onSleep();
  });
  game.events.once('destroy', () => cancelAnimationFrame(request));

  return () => {
    if (game.loop.running || request !== 0) return;
    // Waking draws at once, so it waits for the frame.
    request = requestAnimationFrame(() => {
      request = 0;
      game.loop.resetDelta();
      game.loop.wake();
    });
  };
}
