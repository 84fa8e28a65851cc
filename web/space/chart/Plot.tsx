/** A scene as SVG. Its look is all in attributes, so that the same elements can be saved. */
import type { ReactNode } from 'react';
import { MARGIN, ticksOf, type Layout } from './layout';
import { INK, MUTED, outerOutlineOf, outlineOf, strokeWidthOf } from './marks';
import type { Line, MarkStyle, Scene } from './scene';

export interface PlotProps {
  readonly scene: Scene;
  readonly layout: Layout;
}

const ORIGIN = `translate(${MARGIN.left},${MARGIN.top})`;

export function MarkShape({
  style,
  transform,
}: {
  style: MarkStyle;
  transform?: string;
}): ReactNode {
  const pen = { transform, stroke: style.colour, strokeWidth: strokeWidthOf(style) };
  const inner = <path d={outlineOf(style)} fill={style.filled ? style.colour : 'none'} {...pen} />;
  if (!style.doubled) return inner;
  return (
    <g>
      {inner}
      <path d={outerOutlineOf(style)} fill="none" {...pen} />
    </g>
  );
}

export function Stroke({
  d,
  colour,
  dashed,
}: Pick<Line, 'colour' | 'dashed'> & { d?: string }): ReactNode {
  const dashes = dashed ? '4 3' : undefined;
  return <path d={d} fill="none" stroke={colour} strokeWidth={1.4} strokeDasharray={dashes} />;
}

/** Grid, ticks and titles: all that lies under the marks. */
export function Axes({ scene, layout }: PlotProps): ReactNode {
  const { width, height } = layout;
  const longest = Math.max(0, ...(scene.x.ticks ?? []).map(({ label }) => label.length));
  const across = ticksOf(scene.x, layout.x, scene.x.ticks ? 14 + 10 * longest : 56);
  const up = ticksOf(scene.y, layout.y, 28);
  const grid = [
    ...across.map(({ at }) => `M${at},0V${height}`),
    ...up.map(({ at }) => `M0,${at}H${width}`),
  ];
  return (
    <g transform={ORIGIN} fill={MUTED} fontSize={11} textAnchor="middle">
      <path d={grid.join('')} stroke="var(--grid)" />
      <path d={`M0,0V${height}H${width}`} fill="none" stroke="var(--border-strong)" />
      {across.map(({ at, label }) => (
        <text key={label} x={at} y={height + 15}>
          {label}
        </text>
      ))}
      {up.map(({ at, label }) => (
        <text key={label} x={-6} y={at + 4} textAnchor="end">
          {label}
        </text>
      ))}
      <g fill={INK}>
        <text x={width / 2} y={height + 32}>
          {scene.x.title}
        </text>
        <text transform={`translate(${11 - MARGIN.left},${height / 2}) rotate(-90)`}>
          {scene.y.title}
        </text>
      </g>
    </g>
  );
}

export function Marks({ layout }: Pick<PlotProps, 'layout'>): ReactNode {
  return (
    <g transform={ORIGIN} data-layer="marks">
      {layout.marks.map(({ mark, left, top }) => (
        <MarkShape
          key={mark.key}
          style={mark.style}
          transform={`translate(${left.toFixed(1)},${top.toFixed(1)})`}
        />
      ))}
    </g>
  );
}
