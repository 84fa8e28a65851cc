/** The drivers. They change basis, and otherwise only load, start and read. */
import { multiplyPoint, type Point } from '../../math/curve';
import type { Frame, PhaseName, PhaseProbe, Pins } from '../../sim/types';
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
} from '../operation';
import { CONVERSION, INVERSION, SETUP } from '../shared/point-core';
import { indices, type Architecture } from './parameters';
import type { Program } from './program';
import { flagOf, remainingSignal, routineName, routineSignal } from './signals';
import { recodingCycles, sampledCycles } from './timing';

/** `fap_pkg::word_e`. */
export const WORD = { k: 0, x: 1, y: 2, a: 3, b: 4, infinity: 5, factorA: 6, factorB: 7 };
export const ALL_PROCESSORS = 7;

const RECODE: PhaseName = { id: 'recode', label: 'Recode' };
const MULTIPLY: PhaseName = { id: 'multiply', label: 'Multiply' };
const COMBINE: PhaseName = { id: 'combine', label: 'Combine' };

const addressOf = (processor: number, word: number): number => processor * 8 + word;

function write(pins: Pins, processor: number, word: number, value: bigint): void {
  pins.step({ write_i: 1, address_i: addressOf(processor, word), data_i: value });
}

function read(pins: Pins, processor: number, word: number): bigint {
  pins.set({ address_i: addressOf(processor, word) });
  const value = pins.read('data_o');
  pins.step();
  return value;
}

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

function loadPoint(pins: Pins, { basis }: Architecture, processor: number, point: Point): void {
  write(pins, processor, WORD.x, basis.fromPolynomial(point?.x ?? 0n));
  if (point) write(pins, processor, WORD.y, basis.fromPolynomial(point.y));
  else write(pins, processor, WORD.infinity, 0n);
}

function loadCurveAndPoints(pins: Pins, fap: Architecture, base: Point): void {
  const { basis, curve } = fap;
  write(pins, ALL_PROCESSORS, WORD.a, basis.fromPolynomial(curve.a));
  write(pins, ALL_PROCESSORS, WORD.b, basis.fromPolynomial(curve.b));
  loadPoint(pins, fap, ALL_PROCESSORS, base);
  if (!fap.precomputed) return;
  let point = base;
  for (let processor = 1; processor < fap.processors; processor++) {
    point = multiplyPoint(curve, 1n << BigInt(fap.window), point);
    loadPoint(pins, fap, processor, point);
  }
}

async function loadScalars(pins: Pins, fap: Architecture, scalars: Inputs['k']): Promise<void> {
  if (fap.koblitz) pins.phase(RECODE);
  for (const [processor, k] of scalars.entries()) {
    write(pins, processor, WORD.k, k);
    const convertersTaken = (processor + 1) % fap.converters === 0;
    if (fap.koblitz && (convertersTaken || processor === scalars.length - 1)) {
      await pins.waitFor('ready_o');
    }
  }
}

function readPoint(pins: Pins, { basis }: Architecture, processor: number): Result {
  const [x, y] = [WORD.x, WORD.y].map((word) => basis.toPolynomial(read(pins, processor, word)));
  return { point: pins.read('infinity_o') ? null : { x, y } };
}

/** Loading the curve, the points and so many scalars, recoding these, and reading the results. */
function overheadCycles(fap: Architecture, scalars: number): number {
  const points = fap.precomputed ? fap.processors : 1;
  const rounds = Math.ceil(scalars / fap.converters);
  return 2 + 2 * points + scalars + rounds * recodingCycles(fap) + 2 * scalars;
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
    async drive(pins, { k, point }) {
      pins.phase(LOAD);
      loadCurveAndPoints(pins, fap, point);
      await loadScalars(pins, fap, k);

      pins.phase(SETUP);
      const started = pins.cycle;
      pins.step({ start_i: 1, product_i: 0 });
      await pins.waitFor('done_o', phaseProbe(fap));
      const cycles = pins.cycle - started;

      pins.phase(READ);
      return { cycles, results: k.map((_, processor) => readPoint(pins, fap, processor)) };
    },
  };
}

export function mulOperation({ curve, basis, steps, stages }: Architecture): Operation {
  return {
    ...fieldOperation(curve.field, 'mul'),
    timing: 'constant',
    predictCycles: () => fixedCycles(steps + stages, 2 + steps + stages + 1),
    async drive(pins, { a, b }) {
      pins.phase(LOAD);
      write(pins, 0, WORD.factorA, basis.fromPolynomial(a));
      write(pins, 0, WORD.factorB, basis.fromPolynomial(b));

      pins.phase(MULTIPLY);
      const started = pins.cycle;
      pins.step({ start_i: 1, product_i: 1 });
      await pins.waitFor('done_o');
      const cycles = pins.cycle - started;

      pins.phase(READ);
      return { cycles, results: [{ value: basis.toPolynomial(read(pins, 0, WORD.factorA)) }] };
    },
  };
}
