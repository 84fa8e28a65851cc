/** Thousands of marks, stamped on a canvas: as SVG elements they could not follow a drag. */
import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTheme } from '../../../state/theme';
import { MARGIN, type Layout } from './layout';
import { outlineOf, strokeWidthOf } from './marks';
import type { MarkStyle } from './scene';
import { resolveTokens } from './tokens';

/** Room for the marks that sit on the edge of the plot. */
const BLEED = 8;

function drawStamp(style: MarkStyle, ratio: number): HTMLCanvasElement {
  const stamp = document.createElement('canvas');
  const half = Math.ceil((style.radius * 1.4 + 1) * ratio);
  stamp.width = stamp.height = 2 * half;
  const context = stamp.getContext('2d');
  if (!context) return stamp;
  const outline = new Path2D(outlineOf(style));
  context.setTransform(ratio, 0, 0, ratio, half, half);
  context.fillStyle = context.strokeStyle = resolveTokens(style.colour);
  context.lineWidth = strokeWidthOf(style);
  if (style.filled) context.fill(outline);
  context.stroke(outline);
  return stamp;
}

export function MarkCanvas({ layout }: { layout: Layout }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const ratio = devicePixelRatio;
  const look = useMemo(
    () => ({ theme, ratio, stamps: new Map<MarkStyle, HTMLCanvasElement>() }),
    [theme, ratio],
  );
  const [width, height] = [layout.width + 2 * BLEED, layout.height + 2 * BLEED];

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (const { mark, left, top } of layout.marks) {
      let stamp = look.stamps.get(mark.style);
      if (!stamp) look.stamps.set(mark.style, (stamp = drawStamp(mark.style, look.ratio)));
      const half = stamp.width / 2;
      // On whole pixels a stamp is copied rather than resampled.
      const [x, y] = [left, top].map((at) => Math.round((at + BLEED) * look.ratio) - half);
      context.drawImage(stamp, x, y);
    }
  }, [layout, look]);

  return (
    <canvas
      ref={canvas}
      width={Math.round(width * ratio)}
      height={Math.round(height * ratio)}
      style={{ left: MARGIN.left - BLEED, top: MARGIN.top - BLEED, width, height }}
    />
  );
}
