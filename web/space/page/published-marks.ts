/** Published results among our designs: only those that give both axes in our units. */
import type { Figures, PublishedResult } from '#design';
import { comparableFigures } from '#space';
import { INK, markStyle, MUTED, publishedSeries } from '../chart/marks';
import type { Callout, LegendEntry, Line, Mark, MarkText, Position } from '../chart/scene';
import type { Plane } from '../data/designs';
import {
  derivationWords,
  designersOf,
  figureWords,
  problemLabel,
  sourceOf,
  type CoreResult,
} from './published-words';

const PRINTED = markStyle(publishedSeries(INK), true);
const DERIVED = markStyle(publishedSeries(INK), false);
const PART_ONLY = markStyle(publishedSeries(MUTED), true);

const PLANES: readonly Plane[] = [
  { x: 'lut6', y: 'cycles' },
  { x: 'lut4', y: 'cycles' },
];

export interface Overlay {
  readonly marks: Mark[];
  readonly lines: Line[];
  readonly callouts: Callout[];
  readonly legend: LegendEntry[];
  /** How figures were derived. */
  readonly notes: string[];
  /** The results that have no place on these axes. */
  readonly leftOut: CoreResult[];
}

function positionOf(plane: Plane, figures: Figures): Position | undefined {
  const [x, y] = [figures[plane.x], figures[plane.y]];
  return Number.isFinite(x + y) ? { x, y } : undefined;
}

/** The first pair of axes on which one of the results has a place. */
export function planeFor(results: readonly CoreResult[]): Plane | undefined {
  return PLANES.find((plane) =>
    results.some(({ result }) => positionOf(plane, comparableFigures(result))),
  );
}

function describeResult(result: PublishedResult): MarkText {
  const { label, device, printed, note } = result;
  return {
    title: `${label} (published)`,
    lines: [
      `${sourceOf(result)}; ${device}`,
      `As printed: ${figureWords(printed)}`,
      ...[derivationWords(result), note].filter((text) => text !== undefined),
    ],
  };
}

/** @param withPartial also shows figures printed for a part of the operation, for the lesson on them. */
export function overlayOf(
  plane: Plane,
  results: readonly CoreResult[],
  withPartial: boolean,
): Overlay {
  const [marks, lines, leftOut]: [Mark[], Line[], CoreResult[]] = [[], [], []];
  const callouts = new Map<string, Callout>();
  const legend = new Map<string, LegendEntry>();
  const notes = new Set<string>();

  results.forEach((each, index) => {
    const { result } = each;
    const whole = positionOf(plane, comparableFigures(result));
    if (!whole) return leftOut.push(each);
    const printed = positionOf(plane, comparableFigures(result, result.printed));
    const isDerived = printed?.x !== whole.x || printed.y !== whole.y;

    function add(position: Position, style: Mark['style'], origin: string, label: string): void {
      const cells = {
        source: sourceOf(result),
        result: result.label,
        field: problemLabel(each),
        device: result.device,
        origin,
      };
      marks.push({
        ...position,
        key: `${origin} ${index}`,
        style,
        cells,
        source: result.paper,
        describe: () => describeResult(result),
      });
      legend.set(origin, { label: origin[0].toUpperCase() + origin.slice(1), mark: style });
      if (!callouts.has(label))
        callouts.set(label, { ...position, key: label, label, colour: INK });
    }

    const name = `${designersOf(result)}, ${problemLabel(each)}`;
    if (!isDerived) return add(whole, PRINTED, 'published', name);
    add(whole, DERIVED, 'derived from the paper', name);
    notes.add(`${designersOf(result)}: ${derivationWords(result)}`);
    if (!withPartial || !printed) return;
    add(
      printed,
      PART_ONLY,
      `as printed, for ${result.printedFor}`,
      `${designersOf(result)}, as printed`,
    );
    lines.push({ key: `printed ${index}`, points: [printed, whole], colour: MUTED, dashed: true });
  });

  return {
    marks,
    lines,
    callouts: [...callouts.values()],
    legend: [...legend.values()],
    notes: [...notes],
    leftOut,
  };
}
