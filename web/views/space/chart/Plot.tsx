/** A scene as SVG. Its look is all in attributes, so that the same elements can be saved. */
import { curveLinear, curveStepAfter, curveStepBefore, line } from 'd3';
import type { ReactNode } from 'react';
import { isOnAxis, MARGIN, ticksOf, type Layout } from './layout';
import { INK, MUTED, outlineOf, strokeWidthOf } from './marks';
import type { Callout, Line, MarkStyle, Position, Rule, Scene } from './scene';

interface PlotProps {
  readonly scene: Scene;
  readonly layout: Layout;
}

const CURVES = { after: curveStepAfter, before: curveStepBefore, none: curveLinear };
const ORIGIN = `translate(${MARGIN.left},${MARGIN.top})`;
const HALO = { stroke: 'var(--surface)', strokeWidth: 3, paintOrder: 'stroke' } as const;
const LABEL = { width: 6.2, height: 14 };

export function MarkShape({
  style,
  transform,
}: {
  style: MarkStyle;
  transform?: string;
}): ReactNode {
  return (
    <path
      d={outlineOf(style)}
      transform={transform}
      fill={style.filled ? style.colour : 'none'}
      stroke={style.colour}
      strokeWidth={strokeWidthOf(style)}
    />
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

function RuleLine({ rule, layout }: { rule: Rule; layout: Layout }): ReactNode {
  const at = layout[rule.axis](rule.value);
  if (!Number.isFinite(at)) return null;
  const upright = rule.axis === 'x';
  const leftward = !upright || at > layout.width / 2;
  return (
    <>
      <Stroke
        d={upright ? `M${at},0V${layout.height}` : `M0,${at}H${layout.width}`}
        colour={INK}
        dashed
      />
      <text
        x={(upright ? at : layout.width) + (leftward ? -5 : 5)}
        y={upright ? 11 : at - 5}
        textAnchor={leftward ? 'end' : 'start'}
        fill={INK}
        {...HALO}
      >
        {rule.label}
      </text>
    </>
  );
}

/** Each label takes the first corner around its mark that is inside the plot and still free. */
function placeCallouts(callouts: readonly Callout[], layout: Layout): ReactNode[] {
  const taken: { left: number; top: number; width: number }[] = [];
  return callouts.map(({ key, label, colour, ring, ...position }) => {
    const [x, y] = [layout.x(position.x), layout.y(position.y)];
    const width = label.length * LABEL.width;
    const box = [-7, 16]
      .flatMap((dy) => [x + 9, x - 9 - width].map((left) => ({ left, top: y + dy, width })))
      .filter(({ left }) => left >= 0 && left + width <= layout.width)
      .filter(({ top }) => top >= LABEL.height - 4 && top <= layout.height - 2)
      .find(({ left, top }) =>
        taken.every(
          (other) =>
            Math.abs(other.top - top) >= LABEL.height ||
            left > other.left + other.width ||
            left + width < other.left,
        ),
      );
    if (box) taken.push(box);
    const leftward = box && box.left < x;
    return (
      <g key={key} transform={`translate(${x},${y})`} data-callout={key}>
        {ring && <circle r={8} fill="none" stroke={colour} strokeWidth={2} />}
        {box && (
          <text
            x={leftward ? -9 : 9}
            y={box.top - y}
            textAnchor={leftward ? 'end' : 'start'}
            fill={ring ? colour : MUTED}
            fontWeight={ring ? 600 : 400}
            {...HALO}
          >
            {label}
          </text>
        )}
      </g>
    );
  });
}

/** Lines, rules and callouts: all that lies over the marks, clipped to the plot. */
export function Annotations({ scene, layout }: PlotProps): ReactNode {
  const isShown = ({ x, y }: Position): boolean => isOnAxis(scene.x, x) && isOnAxis(scene.y, y);
  const path = line<Position>(
    ({ x }) => layout.x(x),
    ({ y }) => layout.y(y),
  );
  return (
    <svg x={MARGIN.left} y={MARGIN.top} width={layout.width} height={layout.height} fontSize={11}>
      {scene.lines?.map(({ key, points, step, colour, dashed }) => (
        <Stroke
          key={key}
          d={path.curve(CURVES[step ?? 'none'])(points.filter(isShown)) ?? undefined}
          colour={colour}
          dashed={dashed}
        />
      ))}
      {scene.rules?.map((rule) => (
        <RuleLine key={rule.axis} rule={rule} layout={layout} />
      ))}
      {placeCallouts(scene.callouts?.filter(isShown) ?? [], layout)}
    </svg>
  );
}
