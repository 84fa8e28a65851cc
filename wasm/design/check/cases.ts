/** Runs the cases of a vector file on a core. */
import type { VectorRecord } from '#input';
import type { Outcome, Result } from '../operation';
import { curveOf, type Parameters, type Settings } from '../parameters';
import { exactly, meets, type Expectation } from './expectation';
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

function describe(subject: Expectation, { meaning, expected }: Step): string {
  if ('valid' in subject) return `"${subject.valid ? 'valid' : 'not valid'}"`;
  const { value, negated } = subject;
  if (meaning === 'validity') return `n·Q ${value || negated ? '≠' : '='} infinity`;
  if (!value) return 'infinity';
  if (meaning === 'secret') return `${negated ? 'anything but ' : ''}the secret ${hex(value.x)}`;
  const wanted = 'value' in expected ? expected.value : null;
  const isWhole = value.y !== undefined && (!wanted || wanted.y !== undefined);
  return isWhole ? `(${hex(value.x)}, ${hex(value.y)})` : `x = ${hex(value.x)}`;
}

/** The reference arithmetic tells a fault of the hardware from one of the file. */
function complaint(
  record: VectorRecord,
  parameters: Parameters,
  step: Step,
  result: Result,
): string {
  const curve = curveOf(parameters);
  const reference = exactly(step.reference());
  const [wanted, got] = [describe(step.expected, step), describe(exactly(result), step)];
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
    settings = { ...plan.parameters, ...step.settings };
    const outcome = await run(settings);
    const [result] = outcome.results;
    if (!meets(result, step.expected)) {
      const detail = complaint(record, plan.parameters, step, result);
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
