import { FONT_FAMILY } from '../art/palette';
import type { GameTypes } from '../core/rules';
import { createCast } from './cast';
import type { OpenStage, Picture } from './contract';
import type { Scene } from './scene';
import { openScreen } from './screen';
import type { Size } from './sprite';
import { openTheatre, type Theatre } from './theatre';

const LINGER_MS = 2650;
/** A stopped motion is tidied away after this long, unless the next picture has come and done so. */
const TIDY_MS = 300;
/** No board can be laid out in a box with a shorter side. */
const MIN_SIDE = 40;

/** Reports a change of the element's size, and of the pixel ratio, which zooming changes with the window's size. */
function watchSize(element: HTMLElement, onChange: () => void): () => void {
  const observer = new ResizeObserver(onChange);
  observer.observe(element);
  window.addEventListener('resize', onChange);
  return () => {
    observer.disconnect();
    window.removeEventListener('resize', onChange);
  };
}

export const stageOf =
  <G extends GameTypes>(scene: Scene<G>): OpenStage<G> =>
  async (parent, first, settings) => {
    const screen = await openScreen(parent);
    const cast = createCast(screen);
    let picture = first;
    let tidying: ReturnType<typeof setTimeout> | undefined;
    let box: Size | null = null;
    let current: { close(): void; readonly isEvent: boolean } | null = null;
    let isDestroyed = false;

    function stopMotion(): void {
      clearTimeout(tidying);
      current?.close();
      current = null;
    }

    function freeze(tidy: () => void): void {
      stopMotion();
      tidying = setTimeout(tidy, TIDY_MS);
    }

    /** Ends any motion, and draws the picture in the box as it now is. */
    function settle(): void {
      stopMotion();
      if (isDestroyed) return;
      const size = { width: parent.clientWidth, height: parent.clientHeight };
      box = Math.min(size.width, size.height) < MIN_SIDE ? null : size;
      if (box) cast.show(scene.draw(picture, box), screen.resize(box));
    }

    function show(next: Picture<G>): void {
      const previous = picture;
      picture = next;
      settle();
      linger(previous);
    }

    const movingBox = () => (!isDestroyed && settings.motion() && !document.hidden ? box : null);

    async function perform(size: Size, isEvent: boolean, motion: (theatre: Theatre) => Promise<unknown>) {
      const theatre = openTheatre(screen, cast, size, (cue) => settings.cue(cue));
      const run = { close: () => theatre.close(), isEvent };
      current = run;
      // A fault in a flourish must not stop the match.
      await motion(theatre).catch((error: unknown) => console.error(error));
      if (current !== run) return;
      // Most events are followed at once by another picture.
      if (isEvent) freeze(() => show(picture));
      else settle();
    }

    function linger(previous: Picture<G>): void {
      const size = movingBox();
      if (!size || !scene.linger) return;
      void perform(size, false, async (theatre) => {
        await Promise.race([scene.linger?.(theatre, picture, previous), theatre.wait(LINGER_MS)]);
      });
    }

    // An event plays on in its old box, scaled to fit, and is laid out afresh when it ends.
    const stopWatching = watchSize(parent, () => {
      const isSame = box?.width === parent.clientWidth && box.height === parent.clientHeight;
      if (current && (current.isEvent || isSame)) return;
      settle();
      screen.flush();
    });

    // The answer to a tap needs the processor more than a flourish does.
    function giveWay({ target }: Event): void {
      if (current?.isEvent === false && target instanceof Element && target.closest('button')) freeze(settle);
    }
    window.addEventListener('pointerdown', giveWay);

    const repaint = () => {
      if (!isDestroyed) cast.repaint();
    };
    document.fonts.load(`800 16px ${FONT_FAMILY}`, '0').then(repaint, repaint);

    settle();
    screen.flush();
    linger(picture);

    return {
      show,
      async play(event, after) {
        const before = picture;
        if (settings.motion()) settle();
        const size = movingBox();
        if (!size) {
          const cue = isDestroyed ? null : scene.cueOf?.(event);
          if (cue) settings.cue(cue);
          show(after);
          return;
        }
        picture = after;
        await perform(size, true, async (theatre) => scene.act(theatre, event, before, after));
      },
      freeze: () => freeze(settle),
      destroy() {
        if (isDestroyed) return;
        isDestroyed = true;
        stopMotion();
        stopWatching();
        window.removeEventListener('pointerdown', giveWay);
        cast.destroy();
        screen.destroy();
      },
    };
  };
