import { render, type VNode } from 'preact';
import { TASK_PICTURE } from './paper';

/** About 300 dots an inch. */
const DOTS_A_MILLIMETRE = 12;

/** Word before 2016 shows no SVG, so a picture is painted. */
export async function pngOf(picture: VNode): Promise<ArrayBuffer> {
  const [width, height] = [TASK_PICTURE.width * DOTS_A_MILLIMETRE, TASK_PICTURE.height * DOTS_A_MILLIMETRE];
  const holder = document.createElement('div');
  render(picture, holder);
  const svg = holder.firstElementChild ?? holder;
  // Firefox paints nothing from an SVG that does not state its size.
  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('A picture could not be painted');
  return blob.arrayBuffer();
}
