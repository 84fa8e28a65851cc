/** The drivers. They only move words between the hardware's units, start and wait. */
import {
  fieldOperation,
  fixedCycles,
  LOAD,
  READ,
  scalarMultiplication,
  type CycleCounts,
  type Inputs,
  type Operation,
  type Result,
} from '#design';
import { CONVERSION, INVERSION, SETUP } from '#lib';
import { multiplyPoint, type AffinePoint, type Point } from '#math';
import type { Frame, PhaseName, PhaseProbe, Pins } from '#sim';
import { flagOf, remainingSignal, routineName, routineSignal } from './instruments/signals';
import { indices, type Architecture } from './parameters';
import {
  ALL_PROCESSORS,
  conversionCycles,
  convert,
  read,
  SHARED_UNITS,
  SHARED_WORD,
  WORD,
  write,
  type Unit,
} from './plan/bus';
import type { Program } from './plan/program';
import { recodingCycles, sampledCycles } from './plan/timing';

const RECODE: PhaseName = { id: 'recode', label: 'Recode' };
const MULTIPLY: PhaseName = { id: 'multiply', label: 'Multiply' };
const COMBINE: PhaseName = { id: 'combine', label: 'Combine' };

/** The processor that the run's phases follow: the one that gives the result, or the first busy. */
export function leaderOf({ scalars }: Architecture, frame: Frame): number {
  return indices(scalars).find((processor) => routineName(frame, processor) !== 'idle') ?? 0;
}

function phaseProbe(fap: Architecture): PhaseProbe {
  return {
    watch: indices(fap.scalars).flatMap((each) => [
      routineSignal(each),
      remainingSignal(fap, each),
    ]),
    phaseOf(frame) {
      const leader = leaderOf(fap, frame);
      const routine = routineName(frame, leader);
      if (routine === 'idle' && fap.split === 'none') return READ;
      if (routine === 'idle' || flagOf(frame, leader, 'combining')) return COMBINE;
      if (routine === 'start') return SETUP;
      if (routine === 'invert') return INVERSION;
      if (['recover', 'affine', 'negate'].includes(routine)) return CONVERSION;
      const index = frame.number(remainingSignal(fap, leader));
      return { id: 'step', label: fap.koblitz ? `Non-zero digit ${index}` : `Key bit ${index}` };
    },
  };
}

/** Fills the table, as is done once for a fixed base point, and has it hand the points out. */
async function loadFixedBase(pins: Pins, fap: Architecture, base: Point): Promise<void> {
  const { basis, curve } = fap;
  let point = base;
  for (let processor = 0; processor < fap.processors; processor++) {
    if (processor > 0) point = multiplyPoint(curve, 1n << BigInt(fap.window), point);
    write(pins, SHARED_UNITS, WORD.x, basis.fromPolynomial(point?.x ?? 0n));
    if (point) write(pins, SHARED_UNITS, WORD.y, basis.fromPolynomial(point.y));
    else write(pins, SHARED_UNITS, WORD.infinity, 0n);
  }
  write(pins, SHARED_UNITS, SHARED_WORD.handOut, 0n);
  await pins.waitFor('ready_o');
}

async function loadElement(
  pins: Pins,
  processor: Unit,
  word: string,
  value: bigint,
): Promise<void> {
  write(pins, processor, word, await convert(pins, SHARED_WORD.toNormal, value));
}

async function loadPoint(pins: Pins, fap: Architecture, point: AffinePoint): Promise<void> {
  if (fap.precomputed) return loadFixedBase(pins, fap, point);
  await loadElement(pins, ALL_PROCESSORS, WORD.x, point.x);
  await loadElement(pins, ALL_PROCESSORS, WORD.y, point.y);
}

/** The point changes basis while the first scalars are being recoded. */
async function load(
  pins: Pins,
  fap: Architecture,
  { constants }: Program,
  { k, point }: Inputs,
): Promise<void> {
  const { basis, curve } = fap;
  // These are constants of the curve, known in either basis.
  write(pins, ALL_PROCESSORS, WORD.a, basis.fromPolynomial(curve.a));
  write(pins, ALL_PROCESSORS, WORD.b, basis.fromPolynomial(constants.b?.value ?? curve.b));
  if (fap.koblitz) pins.phase(RECODE);
  const atOnce = fap.koblitz ? fap.converters : k.length;
  for (let first = 0; first < k.length; first += atOnce) {
    k.slice(first, first + atOnce).forEach((each, n) => write(pins, first + n, WORD.k, each));
    if (first === 0) await loadPoint(pins, fap, point);
    await pins.waitFor('ready_o');
  }
}

async function readPoint(pins: Pins, processor: number): Promise<Result> {
  const coordinates = [WORD.x, WORD.y].map((word) => read(pins, processor, word));
  const atInfinity = pins.read('infinity_o');
  // Infinity's zeros are converted too, so that the time does not tell it from other points.
  const x = await convert(pins, SHARED_WORD.toPolynomial, coordinates[0]);
  const y = await convert(pins, SHARED_WORD.toPolynomial, coordinates[1]);
  return { point: atInfinity ? null : { x, y } };
}

/** Moving an element between the host and a processor, through the change of basis. */
const elementCycles = ({ bits }: Architecture): number => conversionCycles(bits) + 1;

/** Loading the curve, the point and so many scalars, recoding these, and reading the results. */
function overheadCycles(fap: Architecture, scalars: number): number {
  const point = fap.precomputed ? 4 * fap.processors + 1 : 2 * elementCycles(fap);
  const recoding = Math.ceil(scalars / fap.converters) * recodingCycles(fap);
  return 2 + scalars + Math.max(point, recoding) + 2 * scalars * elementCycles(fap);
}

function predictKp(fap: Architecture, program: Program): CycleCounts {
  const { batchMean, ...cycles } = sampledCycles(fap, program);
  const [mean, min, max] = [cycles.mean, cycles.min, cycles.max].map(
    (count) => count + overheadCycles(fap, 1),
  );
  return {
    cycles,
    totalCycles: { mean, min, max },
    batchCycles: batchMean + overheadCycles(fap, fap.scalars),
  };
}

export function kpOperation(fap: Architecture, program: () => Program): Operation {
  return {
    ...scalarMultiplication(fap.curve, fap.scalars),
    timing: fap.koblitz || fap.split !== 'none' ? 'data-dependent' : 'constant',
    batch: fap.scalars,
    predictCycles: () => predictKp(fap, program()),
    async drive(pins, inputs) {
      pins.phase(LOAD);
      await load(pins, fap, program(), inputs);

      pins.phase(SETUP);
      const started = pins.cycle;
      pins.step({ start_i: 1, product_i: 0 });
      await pins.waitFor('done_o', phaseProbe(fap));
      const cycles = pins.cycle - started;

      pins.phase(READ);
      const results: Result[] = [];
      for (const processor of inputs.k.keys()) results.push(await readPoint(pins, processor));
      return { cycles, results };
    },
  };
}

export function mulOperation(fap: Architecture): Operation {
  const { curve, steps, stages } = fap;
  return {
    ...fieldOperation(curve.field, 'mul'),
    timing: 'constant',
    predictCycles: () => fixedCycles(steps + stages, steps + stages + 3 * elementCycles(fap)),
    async drive(pins, { a, b }) {
      pins.phase(LOAD);
      await loadElement(pins, 0, WORD.factorA, a);
      await loadElement(pins, 0, WORD.factorB, b);

      pins.phase(MULTIPLY);
      const started = pins.cycle;
      pins.step({ start_i: 1, product_i: 1 });
      await pins.waitFor('done_o');
      const cycles = pins.cycle - started;

      pins.phase(READ);
      const value = await convert(pins, SHARED_WORD.toPolynomial, read(pins, 0, WORD.factorA));
      return { cycles, results: [{ value }] };
    },
  };
}
