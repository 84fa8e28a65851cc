/** Runs the cases of a vector file on a core. */
import type { VectorRecord } from '#input';
import { multiplyPoint, type Point } from '#math';
import type { Outcome } from '../operation';
import { curveOf, type Parameters, type Settings } from '../parameters';
import { meets, type Expectation } from './expectation';
import { otherReading } from './readings';
import type { Settled, Step } from './steps';

export interface Case {
  readonly record: VectorRecord;
  /** One name for each curve, however the file spells it. */
  readonly curve: string;
  readonly plan: Settled | { readonly parameters: Parameters; readonly steps: readonly Step[] };
}

export interface Verdict extends Settled, Omit<Case, 'plan'> {
  /** The run to look at: the one that failed, or else the last. */
  readonly settings?: Settings;
  /** What the file expected of a run that failed. */
  readonly expected?: Expectation;
}

export type Tally = Record<Verdict['status'], number>;

const hex = (value: bigint): string => value.toString(16);

export function settingsFor(parameters: Parameters, { k, point }: Step): Settings {
  return { ...parameters, op: 'kp', k: hex(k), x: hex(point.x), y: hex(point.y) };
}

function describe({ value, negated }: Expectation, { meaning, expected }: Step): string {
  if (meaning === 'validity') return `n·Q ${value || negated ? '≠' : '='} infinity`;
  if (!value) return 'infinity';
  if (meaning === 'secret') return `${negated ? 'anything but ' : ''}the secret ${hex(value.x)}`;
  const isWhole = value.y !== undefined && (!expected.value || expected.value.y !== undefined);
  return isWhole ? `(${hex(value.x)}, ${hex(value.y)})` : `x = ${hex(value.x)}`;
}

/** The reference arithmetic tells a fault of the hardware from one of the file. */
function complaint(
  record: VectorRecord,
  parameters: Parameters,
  step: Step,
  result: Point,
): string {
  const curve = curveOf(parameters);
  const reference = { value: multiplyPoint(curve, step.k, step.point) };
  const [wanted, got] = [describe(step.expected, step), describe({ value: result }, step)];
  const mismatch = `expected ${wanted}, and the hardware gave ${got}`;
  if (!meets(result, reference))
    return `${mismatch}. The hardware differs from the reference arithmetic`;
  const reading = otherReading(record, curve);
  if (reading) return reading;
  return `${mismatch}. So does the reference arithmetic: look at the file`;
}

export async function runCase(
  { record, curve, plan }: Case,
  run: (settings: Settings) => Promise<Outcome>,
): Promise<Verdict> {
  if ('status' in plan) return { record, curve, ...plan };
  let cycles = 0;
  let settings: Settings | undefined;
  for (const step of plan.steps) {
    settings = settingsFor(plan.parameters, step);
    const outcome = await run(settings);
    const [result] = outcome.results;
    const point = 'point' in result ? result.point : null;
    if (!meets(point, step.expected)) {
      const detail = complaint(record, plan.parameters, step, point);
      return { record, curve, status: 'failed', detail, settings, expected: step.expected };
    }
    cycles += outcome.cycles;
  }
  const detail = `${cycles.toLocaleString('en')} simulated cycles`;
  return { record, curve, status: 'passed', detail, settings };
}

export function tally(verdicts: readonly Verdict[]): Tally {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of verdicts) counts[status]++;
  return counts;
}
