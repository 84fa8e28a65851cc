import type { UnitKind } from '#design';
import { phasesBetween, type Phase } from '#sim';
import { plainText } from '#ui';
import type { Surface } from '../picture/surface';
import { scaleOf, spanOf, type Viewport } from './viewport';

/** A phase takes the colour of the unit that does most of its work. */
const PHASE_UNITS: Record<string, UnitKind> = {
  load: 'bus',
  read: 'bus',
  step: 'multiplier',
  multiply: 'multiplier',
  inversion: 'squarer',
  conversion: 'storage',
  add: 'adder',
  square: 'squarer',
  divide: 'divider',
};
const LABEL_PADDING = 5;
/** Narrower phases are not told apart, as their borders would hide everything else. */
const MIN_PHASE_PX = 3;

/** Consecutive phases with one id, such as all the steps of a ladder. */
function series(phases: readonly Phase[]): Phase[][] {
  const all: Phase[][] = [];
  for (const phase of phases) {
    if (all.at(-1)?.[0].id === phase.id) all.at(-1)!.push(phase);
    else all.push([phase]);
  }
  return all;
}

/** "Key bit 162" and "Key bit 0" give "Key bit 162 … 0". */
function seriesLabel(phases: readonly Phase[]): string {
  const [first, last] = [phases[0].label, phases.at(-1)!.label];
  if (first === last) return first;
  const stem = /^\D*/.exec(first)![0];
  return `${first} … ${stem !== first && last.startsWith(stem) ? last.slice(stem.length) : last}`;
}

/** Fills the surface with a band of labelled phases. A label keeps out of `avoided` if it can. */
export function drawPhases(
  surface: Surface,
  phases: readonly Phase[],
  viewport: Viewport,
  avoided: Viewport = { from: NaN, to: NaN },
): void {
  const { context, width, height, token } = surface;
  const scale = scaleOf(viewport, width);
  const x = (cycle: number): number => Math.min(Math.max(scale(cycle), 0), width);
  context.font = `500 11px ${token('--font')}`;
  context.textAlign = 'center';
  const widthOf = (label: string): number =>
    context.measureText(plainText(label)).width + 2 * LABEL_PADDING;

  function write(label: string, left: number, right: number, colour: string): void {
    const needed = widthOf(label);
    if (needed > right - left) return;
    const centre = (left + right) / 2;
    const places = [centre, x(avoided.to) + needed / 2, x(avoided.from) - needed / 2];
    const isFree = (at: number): boolean =>
      Math.abs(at - centre) <= (right - left - needed) / 2 && (at >= places[1] || at <= places[2]);
    const middle = places.find(isFree) ?? centre;
    context.fillStyle = token(`${colour}-soft`);
    context.fillRect(middle - needed / 2, height / 2 - 7, needed, 14);
    context.fillStyle = token(colour);
    context.fillText(plainText(label), middle, height / 2 + 0.5);
  }

  for (const members of series(phasesBetween(phases, viewport.from, viewport.to))) {
    const colour = `--unit-${PHASE_UNITS[members[0].id] ?? 'control'}`;
    const last = members.at(-1)!;
    const left = x(members[0].start);
    const right = last === phases.at(-1) ? x(last.end + 1) : x(last.end);
    context.fillStyle = token(`${colour}-soft`);
    context.fillRect(left, 0, right - left, height);

    const meanWidth = (scale(last.end) - scale(members[0].start)) / members.length;
    context.fillStyle = token('--surface');
    for (const { start } of meanWidth < MIN_PHASE_PX ? [members[0]] : members) {
      if (x(start) > 0) context.fillRect(Math.round(x(start)), 0, 1, height);
    }
    if (members.length === 1 || meanWidth < widthOf(members[0].label)) {
      write(seriesLabel(members), left, right, colour);
    } else {
      for (const { label, start, end } of members) write(label, x(start), x(end), colour);
    }
  }
}

/** A hairline down the whole surface where each phase starts, unless they would crowd it. */
export function drawPhaseBorders(
  surface: Surface,
  phases: readonly Phase[],
  viewport: Viewport,
): void {
  const { context, width, height, token } = surface;
  const x = scaleOf(viewport, width);
  const minCycles = (8 * MIN_PHASE_PX * spanOf(viewport)) / width;
  context.fillStyle = token('--border');
  for (const { start, end } of phasesBetween(phases, viewport.from, viewport.to)) {
    if (start > 0 && end - start >= minCycles) context.fillRect(Math.round(x(start)), 0, 1, height);
  }
}
