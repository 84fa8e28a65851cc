/** Runs the records of a vector file on a core. */
import { InputError, quote } from '../input/input-error';
import { atLine, type VectorRecord } from '../input/vectors';
import { isOnCurve, type AffinePoint, type Curve, type Point } from '../math/curve';
import { displayName } from '../math/curves';
import { bitLength } from '../math/polynomial';
import type { Sources } from '../sim/types';
import { findOperation } from './configuration';
import type { Core, Settings } from './descriptor';
import { resolveInputs } from './inputs';
import type { Outcome } from './operation';
import { curveOf, resolveParameters, type Parameters } from './parameters';

interface Step {
  readonly settings: Settings;
  /** Says what is wrong with the hardware's answer, if anything is. */
  complain(result: Point): string | undefined;
}

export interface Case {
  readonly record: VectorRecord;
  readonly steps: readonly Step[];
  /** The verdict on a record that needs no run, or cannot have one. */
  readonly settled?: Pick<Verdict, 'status' | 'detail'>;
}

export interface Verdict {
  readonly record: VectorRecord;
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly detail: string;
  /** The run to look at: the one that failed, or else the last. */
  readonly settings?: Settings;
}

export type Tally = Record<Verdict['status'], number>;

const hex = (value: bigint): string => value.toString(16);
const describePoint = (point: Point): string =>
  point ? `(${hex(point.x)}, ${hex(point.y)})` : 'infinity';

function mismatch(expected: string, actual: string): string | undefined {
  return expected === actual ? undefined : `expected ${expected}, and the hardware gave ${actual}`;
}

function stepsOf(record: VectorRecord, curve: Curve, parameters: Parameters): Omit<Case, 'record'> {
  const step = (k: bigint, { x, y }: AffinePoint, complain: Step['complain']): Step => ({
    settings: { ...parameters, op: 'kp', k: hex(k), x: hex(x), y: hex(y) },
    complain,
  });
  const equals = (expected: Point) => (result: Point) =>
    mismatch(describePoint(expected), describePoint(result));
  if (record.kind === 'multiple') {
    return { steps: [step(record.k, record.point ?? curve.base, equals(record.expected))] };
  }
  const { order, cofactor = 1n } = curve;
  if (!order)
    return { steps: [], settled: { status: 'skipped', detail: "the curve's order is not known" } };

  if (record.kind === 'agreement') {
    const product = cofactor * record.k;
    const k = bitLength(product) > curve.field.bits ? product % order : product;
    const hasSecret = (result: Point): string | undefined =>
      mismatch(
        `the secret ${hex(record.secret)}`,
        result ? `the secret ${hex(result.x)}` : 'infinity',
      );
    return {
      steps: [step(record.k, curve.base, equals(record.own)), step(k, record.peer, hasSecret)],
    };
  }
  if (!isOnCurve(curve, record.point)) {
    const detail = 'the point is not on the curve (found by software, without a run)';
    return { steps: [], settled: { status: record.valid ? 'failed' : 'passed', detail } };
  }
  const validity = (valid: boolean): string => (valid ? 'n·Q = infinity' : 'n·Q ≠ infinity');
  return {
    steps: [
      step(order, record.point, (result) => mismatch(validity(record.valid), validity(!result))),
    ],
  };
}

/** The parameters for a record's curve, or why the record is skipped. */
function parametersFor(core: Core, given: Parameters, name: string): Parameters | string {
  try {
    const parameters = resolveParameters(core.parameters, { ...given, curve: name });
    const isLimited = given.curve !== undefined || given.poly !== undefined;
    const wanted = isLimited
      ? curveOf(resolveParameters(core.parameters, given))
      : curveOf(parameters);
    return curveOf(parameters).name === wanted.name
      ? parameters
      : `only ${displayName(wanted)} was asked for`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.field === 'curve'
      ? `this core lacks the curve ${quote(name)}`
      : error.message.replace(/\.$/, '');
  }
}

/**
 * Checks every record before any runs, so that bad input is refused at once.
 * @param given parameters for every curve; a `curve` among them limits the check to that one.
 */
export function planCases(
  core: Core,
  given: Parameters,
  records: readonly VectorRecord[],
  sources: Sources,
): Case[] {
  if (!core.parameters.some(({ kind }) => kind === 'curve')) {
    throw new InputError(
      `The core ${core.id} does no scalar multiplication, which test vectors need.`,
    );
  }
  if (given.curve !== undefined || given.poly !== undefined)
    resolveParameters(core.parameters, given);
  const names = new Set(records.map(({ curve }) => curve));
  const byCurve = new Map([...names].map((name) => [name, parametersFor(core, given, name)]));

  const cases = records.map((record): Case => {
    const parameters = byCurve.get(record.curve) ?? '';
    if (typeof parameters === 'string')
      return { record, steps: [], settled: { status: 'skipped', detail: parameters } };
    const { inputs } = findOperation(core.design(parameters, sources), 'kp');
    const planned = stepsOf(record, curveOf(parameters), parameters);
    for (const { settings } of planned.steps)
      atLine(record.line, () => resolveInputs(inputs, settings));
    return { record, ...planned };
  });
  if (cases.every(({ settled }) => settled?.status === 'skipped')) {
    const reasons = [...new Set(cases.map(({ settled }) => settled?.detail))];
    throw new InputError(
      `The file has no usable case for ${core.id}: ${reasons.slice(0, 3).join('; ')}.`,
    );
  }
  return cases;
}

export async function runCase(
  { record, steps, settled }: Case,
  run: (settings: Settings) => Promise<Outcome>,
): Promise<Verdict> {
  if (settled) return { record, ...settled };
  let cycles = 0;
  for (const { settings, complain } of steps) {
    const outcome = await run(settings);
    const [result] = outcome.results;
    const complaint = complain('point' in result ? result.point : null);
    if (complaint) return { record, status: 'failed', detail: complaint, settings };
    cycles += outcome.cycles;
  }
  const detail = `${cycles.toLocaleString('en')} simulated cycles`;
  return { record, status: 'passed', detail, settings: steps.at(-1)?.settings };
}

export function tally(verdicts: readonly Verdict[]): Tally {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of verdicts) counts[status]++;
  return counts;
}
