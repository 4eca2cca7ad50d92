import { boundsOf, type Box, type Circle, type Point } from '../core/geometry';

export interface Framing extends Point {
  /** 1 shows the whole world. */
  readonly zoom: number;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The closest view, up to `closest`, that holds the circles and stays on the world. `screen` is in the world's units. */
export function frameOn(circles: readonly Circle[], world: Box, screen: Box, closest: number): Framing {
  if (circles.length === 0) return { x: world.width / 2, y: world.height / 2, zoom: 1 };
  const { x, y, width, height } = boundsOf(circles);
  const zoom = clamp(Math.min(screen.width / width, screen.height / height), 1, closest);
  const centre = (wanted: number, seen: number, whole: number) =>
    seen >= whole ? whole / 2 : clamp(wanted, seen / 2, whole - seen / 2);
  return {
    x: centre(x + width / 2, screen.width / zoom, world.width),
    y: centre(y + height / 2, screen.height / zoom, world.height),
    zoom,
  };
}

/** Moves a camera, which is `fit` times zoomed when it shows the whole world. */
export function aimCamera(camera: Phaser.Cameras.Scene2D.Camera, { x, y, zoom }: Framing, fit: number, ms: number) {
  camera.panEffect.reset();
  camera.zoomEffect.reset();
  const isThere = Math.hypot(camera.midPoint.x - x, camera.midPoint.y - y, camera.zoom - zoom * fit) < 0.001;
  if (ms === 0 || isThere) camera.setZoom(zoom * fit).centerOn(x, y);
  else camera.pan(x, y, ms, 'Sine.easeInOut').zoomTo(zoom * fit, ms, 'Sine.easeInOut');
}
