/**
 * Thousands of marks, stamped straight into pixels. As SVG elements, or as one canvas call each,
 * they could not follow a drag on a machine without a graphics processor.
 */
import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTheme } from '#state';
import { MARGIN, type Layout, type PlacedMark } from './layout';
import { outerOutlineOf, outlineOf, reachOf, strokeWidthOf } from './marks';
import type { MarkStyle } from './scene';
import { resolveTokens } from './tokens';

/** Room for the marks that sit on the edge of the plot: more than any mark's reach. */
const BLEED = 12;
const OPAQUE_ENOUGH = 128;

/** The pixels of a mark: where each lies from its centre in the picture, and its RGBA value. */
interface Stamp {
  readonly offsets: Int32Array;
  readonly pixels: Uint32Array;
}

function makeStamp(style: MarkStyle, ratio: number, rowLength: number): Stamp {
  const half = Math.ceil(reachOf(style) * ratio);
  const side = 2 * half;
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!;
  const outline = new Path2D(outlineOf(style));
  context.setTransform(ratio, 0, 0, ratio, half, half);
  context.fillStyle = context.strokeStyle = resolveTokens(style.colour);
  context.lineWidth = strokeWidthOf(style);
  if (style.filled) context.fill(outline);
  context.stroke(outline);
  context.stroke(new Path2D(outerOutlineOf(style)));
  const all = new Uint32Array(context.getImageData(0, 0, side, side).data.buffer);
  const inked = [...all.keys()].filter((index) => all[index] !== 0);
  return {
    offsets: Int32Array.from(
      inked,
      (i) => (Math.floor(i / side) - half) * rowLength + (i % side) - half,
    ),
    pixels: Uint32Array.from(inked, (index) => all[index]),
  };
}

class Picture {
  readonly image: ImageData;
  private readonly stamps = new Map<MarkStyle, Stamp>();
  private drawn: readonly PlacedMark[] | null = null;

  constructor(
    width: number,
    height: number,
    private readonly ratio: number,
  ) {
    this.image = new ImageData(Math.round(width * ratio), Math.round(height * ratio));
  }

  private shows(marks: readonly PlacedMark[]): boolean {
    const { drawn } = this;
    return (
      drawn?.length === marks.length &&
      marks.every(
        ({ mark, left, top }, i) =>
          mark.style === drawn[i].mark.style && left === drawn[i].left && top === drawn[i].top,
      )
    );
  }

  /** False if the picture already shows these marks. */
  draw(marks: readonly PlacedMark[]): boolean {
    if (this.shows(marks)) return false;
    this.drawn = marks;
    const { ratio, stamps, image } = this;
    const rowLength = image.width;
    const target = new Uint32Array(image.data.buffer).fill(0);
    for (const { mark, left, top } of marks) {
      let stamp = stamps.get(mark.style);
      if (!stamp) stamps.set(mark.style, (stamp = makeStamp(mark.style, ratio, rowLength)));
      const { offsets, pixels } = stamp;
      const centre =
        Math.round((top + BLEED) * ratio) * rowLength + Math.round((left + BLEED) * ratio);
      for (let i = 0; i < offsets.length; i++) {
        // Instead of blending, a faint pixel gives way to a stronger one beneath it.
        const at = centre + offsets[i];
        const alpha = pixels[i] >>> 24;
        if (alpha >= OPAQUE_ENOUGH || alpha > target[at] >>> 24) target[at] = pixels[i];
      }
    }
    return true;
  }
}

export function MarkCanvas({ layout }: { layout: Layout }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const ratio = devicePixelRatio;
  const [width, height] = [layout.width + 2 * BLEED, layout.height + 2 * BLEED];
  // The stamps hold the theme's colours, so another theme needs another picture.
  const { picture } = useMemo(
    () => ({ theme, picture: new Picture(width, height, ratio) }),
    [theme, width, height, ratio],
  );

  useLayoutEffect(() => {
    if (picture.draw(layout.marks))
      canvas.current?.getContext('2d')?.putImageData(picture.image, 0, 0);
  }, [layout, picture]);

  return (
    <canvas
      ref={canvas}
      width={picture.image.width}
      height={picture.image.height}
      style={{ left: MARGIN.left - BLEED, top: MARGIN.top - BLEED, width, height }}
    />
  );
}
