import { Scene, type GameObjects } from 'phaser';
import { IN_THE_AIR } from './piece';

type Tween = Phaser.Tweens.Tween | Phaser.Tweens.TweenChain;

const ended = (tween: Tween): Promise<void> =>
  new Promise((resolve) => tween.once('complete', () => resolve()).once('stop', () => resolve()));

/** A scene whose tweens and timers can be awaited, and cut short all together. */
export abstract class MotionScene extends Scene {
  private readonly timers = new Set<Phaser.Time.TimerEvent>();
  private readonly props = new Set<GameObjects.GameObject>();
  private onCut: (() => void) | null = null;

  /** The game's loop sleeps while this is false. */
  get isMoving(): boolean {
    const { panEffect, zoomEffect, shakeEffect } = this.cameras.main;
    const isCameraMoving = [panEffect, zoomEffect, shakeEffect].some(({ isRunning }) => isRunning);
    return isCameraMoving || this.timers.size > 0 || this.tweens.getTweens().length > 0;
  }

  /** Whether an animation that somebody waits for is under way. */
  get isAnimating(): boolean {
    return this.onCut !== null;
  }

  tween(config: Phaser.Types.Tweens.TweenBuilderConfig): Promise<void> {
    return ended(this.tweens.add(config));
  }

  chain(config: Phaser.Types.Tweens.TweenChainBuilderConfig): Promise<void> {
    return ended(this.tweens.chain(config));
  }

  /** A timer that keeps the loop awake, as a bare `time.delayedCall` does not. */
  wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = this.time.delayedCall(ms, () => {
        this.timers.delete(timer);
        resolve();
      });
      this.timers.add(timer);
    });
  }

  /** Unlike `killTweensOf`, this lets whatever awaits the tweens go on. */
  stopTweensOf(target: object): void {
    for (const tween of this.tweens.getTweensOf(target)) tween.stop();
  }

  /** Marks an object that lives for one animation, so that it goes if that is cut short. It lies over the pieces. */
  passing<T extends GameObjects.GameObject & GameObjects.Components.Depth>(object: T): T {
    this.props.add(object.setDepth(IN_THE_AIR + 1));
    return object.once('destroy', () => this.props.delete(object));
  }

  /** Calls `rest` each time that all motion is cut short, for as long as the object lasts. */
  onRest(object: GameObjects.GameObject, rest: () => void): void {
    this.events.on('rest', rest);
    object.once('destroy', () => this.events.off('rest', rest));
  }

  /** Resolves to whether the animation ran to its end. One that is cut short never goes on from where it waits. */
  protected run(animation: () => Promise<unknown>): Promise<boolean> {
    return new Promise((resolve) => {
      const onCut = (this.onCut = () => resolve(false));
      // A fault in an animation must not stop the match.
      void animation()
        .catch((error: unknown) => console.error(error))
        .then(() => {
          if (this.onCut === onCut) this.onCut = null;
          resolve(true);
        });
    });
  }

  /** Ends all motion: passing objects go, and every piece is put where it belongs. */
  cutShort(): void {
    this.tweens.killAll();
    this.time.clearPendingEvents().removeAllEvents();
    this.timers.clear();
    for (const prop of this.props) prop.destroy();
    this.events.emit('rest');
    this.onCut?.();
    this.onCut = null;
  }
}
