/** Lines, rules and callouts: all that lies over the marks, clipped to the plot. */
import { pairs, range } from 'd3';
import type { ReactNode } from 'react';
import { textWidth } from '#draw';
import { LABEL_HEIGHT, LabelPlacer, leaderOf, type Box, type Disc, type Spot } from './labels';
import { isOnAxis, MARGIN, type Layout } from './layout';
import { INK, MUTED, RADIUS, reachOf } from './marks';
import { Stroke, type PlotProps } from './Plot';
import type { Callout, Line, Position, Rule } from './scene';

const HALO = { stroke: 'var(--surface)', strokeWidth: 3, paintOrder: 'stroke' } as const;
const RING = { radius: 8, stroke: 2 };
const BASELINE = 11;
const RULE_GAP = 4;

const pathThrough = (spots: readonly Spot[]): string =>
  spots.map(({ left, top }, i) => `${i ? 'L' : 'M'}${left.toFixed(1)},${top.toFixed(1)}`).join('');

function cornersOf({ stepped }: Line, spots: readonly Spot[]): readonly Spot[] {
  if (!stepped) return spots;
  return spots.flatMap((spot, i) =>
    i ? [{ left: spot.left, top: spots[i - 1].top }, spot] : spot,
  );
}

function endsOf({ axis, value }: Rule, layout: Layout): [Spot, Spot] {
  const at = layout[axis](value);
  return axis === 'x'
    ? [
        { left: at, top: 0 },
        { left: at, top: layout.height },
      ]
    : [
        { left: layout.width, top: at },
        { left: 0, top: at },
      ];
}

/** On either side of a rule, all along it. */
function boxesAlong(rule: Rule, layout: Layout): Box[] {
  const size = { width: textWidth(rule.label), height: LABEL_HEIGHT };
  const at = layout[rule.axis](rule.value);
  const sides = (extent: number): number[] => [at - RULE_GAP - extent, at + RULE_GAP];
  if (rule.axis === 'x') {
    return range(0, layout.height, LABEL_HEIGHT).flatMap((top) =>
      sides(size.width).map((left) => ({ left, top, ...size })),
    );
  }
  return range(layout.width - size.width, 0, -LABEL_HEIGHT).flatMap((left) =>
    sides(size.height).map((top) => ({ left, top, ...size })),
  );
}

function CalloutShape({
  callout,
  disc,
  box,
}: {
  callout: Callout;
  disc: Disc;
  box?: Box;
}): ReactNode {
  const { key, label, colour, ring } = callout;
  const local = ({ left, top }: Spot): Spot => ({ left: left - disc.left, top: top - disc.top });
  const leader = box && leaderOf(disc, box);
  return (
    <g transform={`translate(${disc.left},${disc.top})`} data-callout={key}>
      {ring && <circle r={RING.radius} fill="none" stroke={colour} strokeWidth={RING.stroke} />}
      {leader && <path d={pathThrough(leader.map(local))} stroke={colour} strokeWidth={0.7} />}
      {box && (
        <text
          x={local(box).left}
          y={local(box).top + BASELINE}
          fill={ring ? colour : MUTED}
          fontWeight={ring ? 600 : 400}
          {...HALO}
        >
          {label}
        </text>
      )}
    </g>
  );
}

export function Annotations({ scene, layout }: PlotProps): ReactNode {
  const { width, height } = layout;
  const isShown = ({ x, y }: Position): boolean => isOnAxis(scene.x, x) && isOnAxis(scene.y, y);
  const spotOf = ({ x, y }: Position): Spot => ({ left: layout.x(x), top: layout.y(y) });
  const inPlot = ({ left, top }: Spot): boolean =>
    left >= 0 && left <= width && top >= 0 && top <= height;

  const lines = (scene.lines ?? []).map((line) => ({
    line,
    corners: cornersOf(line, line.points.filter(isShown).map(spotOf)),
  }));
  const rules = (scene.rules ?? [])
    .map((rule) => ({ rule, corners: endsOf(rule, layout) }))
    .filter(({ corners }) => corners.every(inPlot));
  const callouts = (scene.callouts ?? [])
    .filter(isShown)
    .map((callout) => {
      const radius = callout.ring ? RING.radius + RING.stroke / 2 : RADIUS + 2;
      return { callout, disc: { ...spotOf(callout), radius } };
    })
    .filter(({ disc }) => inPlot(disc));

  const placer = new LabelPlacer(layout);
  for (const { mark, left, top } of layout.marks) placer.avoidDisc(left, top, reachOf(mark.style));
  for (const { disc } of callouts) placer.avoidDisc(disc.left, disc.top, disc.radius);
  for (const { corners } of [...lines, ...rules]) {
    for (const [from, to] of pairs(corners)) placer.avoidSegment(from, to);
  }
  // Callouts choose first, in their order: a rule's label can slide to wherever there is room.
  const calloutBoxes = callouts.map(({ callout: { label, ring }, disc }) => {
    const box = placer.placeBeside(disc, textWidth(label, { strong: ring }));
    const leader = box && leaderOf(disc, box);
    if (leader) placer.avoidSegment(...leader);
    return box;
  });
  const ruleBoxes = rules.map(({ rule }) => placer.placeAmong(boxesAlong(rule, layout)));

  return (
    <svg x={MARGIN.left} y={MARGIN.top} width={width} height={height} fontSize={11}>
      {lines.map(({ line: { key, colour, dashed }, corners }) => (
        <Stroke key={key} d={pathThrough(corners)} colour={colour} dashed={dashed} />
      ))}
      {rules.map(({ rule, corners }, index) => {
        const box = ruleBoxes[index];
        return (
          <g key={rule.axis}>
            <Stroke d={pathThrough(corners)} colour={INK} dashed />
            {box && (
              <text x={box.left} y={box.top + BASELINE} fill={INK} {...HALO}>
                {rule.label}
              </text>
            )}
          </g>
        );
      })}
      {callouts.map((each, index) => (
        <CalloutShape key={each.callout.key} {...each} box={calloutBoxes[index]} />
      ))}
    </svg>
  );
}
