/** Saves a part of the page as a file. Loaded on the first export. */
import { download } from '#ui';
import { snapshot, type Snapshot } from './snapshot';

export type PictureFormat = 'svg' | 'png';

const PNG_SCALE = 2;
/** The most that every browser allows a canvas, Safari on a phone being the strictest. */
const MAX_CANVAS_PIXELS = 4096 * 4096;
const MAX_CANVAS_SIDE = 16_384;

async function rasterise({ svg, width, height }: Snapshot): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(
    PNG_SCALE,
    Math.sqrt(MAX_CANVAS_PIXELS / (width * height)),
    MAX_CANVAS_SIDE / Math.max(width, height),
  );
  if (scale < 1) throw new Error('This picture is too large for a legible PNG. Save it as SVG.');
  const canvas = document.createElement('canvas');
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!png) throw new Error('The browser could not make a PNG of this size. Save it as SVG.');
  return png;
}

export async function exportPicture(
  element: HTMLElement,
  title: string,
  format: PictureFormat,
): Promise<void> {
  const picture = snapshot(element, title);
  const name = title
    .toLowerCase()
    .match(/[a-z0-9]+/g)!
    .join('-');
  const file =
    format === 'svg'
      ? new Blob([picture.svg], { type: 'image/svg+xml' })
      : await rasterise(picture);
  download(`${name}.${format}`, file);
}
