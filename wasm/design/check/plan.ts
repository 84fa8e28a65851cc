/** Turns the records of a vector file into cases, and refuses bad ones before any runs. */
import { InputError, nextTask, quote } from '#base';
import type { VectorRecord } from '#input';
import { CUSTOM_CURVE, displayName, familiarCurveName, type Curve } from '#math';
import type { Sources } from '#sim';
import type { Core } from '../descriptor';
import { resolveInputs } from '../inputs';
import type { Operation } from '../operation';
import { curveOf, resolveParameters, type Parameters } from '../parameters';
import type { Case } from './cases';
import { otherReading } from './readings';
import { operationOf, skipped, stepsOf, type Settled } from './steps';

const SLICE_MS = 50;
/** One name for all, as a spreadsheet's fill-down makes a new one in every row. */
const UNKNOWN_CURVE = '(unknown)';

export interface PlanOptions {
  readonly core: Core;
  /** Parameters for every curve; a `curve` among them limits the check to that one. */
  readonly given: Parameters;
  readonly sources: Sources;
  /** The curve of records that name none, if `given` has none. */
  readonly usualCurve?: string;
  readonly signal?: AbortSignal;
  /** Called between slices of a long plan, with the number of records done. */
  onProgress?(done: number): void;
}

interface Target {
  readonly parameters: Parameters;
  readonly curve: Curve;
  readonly operations: readonly Operation[];
}

function chosenCurve({ core, given }: PlanOptions): Curve | undefined {
  if (!core.parameters.some(({ kind }) => kind === 'curve')) {
    throw new InputError(
      `The core ${core.id} does no scalar multiplication, which test vectors need.`,
    );
  }
  if (given.curve === undefined && given.poly === undefined) return undefined;
  return curveOf(resolveParameters(core.parameters, given));
}

function targetFor(
  name: string,
  { core, given, sources }: PlanOptions,
  chosen?: Curve,
): Target | Settled {
  try {
    const parameters = resolveParameters(core.parameters, { ...given, curve: name });
    const curve = curveOf(parameters);
    if (chosen && chosen.name !== curve.name)
      return skipped(`only ${displayName(chosen)} was asked for`);
    return { parameters, curve, operations: core.design(parameters, sources).operations };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return skipped(
      error.field === 'curve'
        ? `this core lacks the curve ${quote(name)}`
        : error.message.replace(/\.$/, ''),
    );
  }
}

function knownName(text: string): string | undefined {
  return text.toLowerCase() === CUSTOM_CURVE ? CUSTOM_CURVE : familiarCurveName(text);
}

function unknownCurves(records: readonly VectorRecord[]): Settled {
  const names = [...new Set(records.flatMap(({ curve }) => curve ?? []))].filter(
    (name) => !knownName(name),
  );
  const more =
    names.length > 1
      ? `, nor by ${(names.length - 1).toLocaleString('en')} more of the file's`
      : '';
  return skipped(`no curve is known by the name ${quote(names[0] ?? '')}${more}`);
}

function planRecord(
  record: Exclude<VectorRecord, { kind: 'other' }>,
  { parameters, curve, operations }: Target,
): Case['plan'] {
  const inputs = operations.find(({ id }) => id === operationOf(record))?.inputs;
  if (!inputs) return skipped(`this design has no operation ${operationOf(record)}`);
  try {
    const steps = stepsOf(record, curve);
    if ('status' in steps) return steps;
    for (const { settings, isOnBase } of steps)
      resolveInputs(inputs, isOnBase ? { k: settings.k } : settings);
    return { parameters, steps };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reading = otherReading(record, curve);
    throw new InputError(`${record.place}: ${error.message}${reading ? ` ${reading}.` : ''}`);
  }
}

function requireUsable(cases: readonly Case[], { id }: Core): void {
  const reasons = new Set<string>();
  for (const { plan } of cases) {
    if (!('status' in plan) || plan.status !== 'skipped') return;
    reasons.add(plan.detail);
  }
  throw new InputError(
    `The file has no usable case for ${id}: ${[...reasons].slice(0, 3).join('; ')}.`,
  );
}

export async function planCases(
  records: readonly VectorRecord[],
  options: PlanOptions,
): Promise<Case[]> {
  const chosen = chosenCurve(options);
  const usual = chosen ? displayName(chosen) : options.usualCurve;
  const targets = new Map<string, Target | Settled>([[UNKNOWN_CURVE, unknownCurves(records)]]);

  function caseOf(record: VectorRecord): Case {
    const given = record.curve ?? (record.kind === 'other' ? '' : usual);
    if (given === undefined) {
      throw new InputError(
        `${record.place}: no heading such as [B-163] or column "curve" names the curve. Add one, or choose the curve: --curve, or Field in the explorer.`,
      );
    }
    const curve = given && (knownName(given) ?? UNKNOWN_CURVE);
    if (record.kind === 'other') return { record, curve, plan: skipped(record.whySkipped) };
    const target = targets.get(curve || UNKNOWN_CURVE) ?? targetFor(curve, options, chosen);
    targets.set(curve, target);
    return { record, curve, plan: 'status' in target ? target : planRecord(record, target) };
  }

  const cases: Case[] = [];
  let sliceStart = performance.now();
  for (const record of records) {
    cases.push(caseOf(record));
    if (performance.now() - sliceStart < SLICE_MS) continue;
    options.onProgress?.(cases.length);
    await nextTask();
    options.signal?.throwIfAborted();
    sliceStart = performance.now();
  }
  requireUsable(cases, options.core);
  return cases;
}
