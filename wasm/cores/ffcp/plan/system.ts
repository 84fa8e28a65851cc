/** One configuration of the system: its parts, and where its cycles go. */
import { ckmUnit, type CkmUnit } from '#cores/ckm';
import { curveOf } from '#design';
import { byteCount, lutDelay, segmentMultiplier, type Method, type SegmentMultiplier } from '#lib';
import type { BinaryCurve } from '#math';
import type { Sources } from '#sim';
import { hostProgram, LISTING, type HostProgram, type Instruction } from './program';

/** The choices of `--variant`. Each names a constant of ffcp_pkg. */
export const VARIANTS = ['basic', 'extended', 'ckm-only'] as const;
export type Variant = (typeof VARIANTS)[number];

export type FfcpParameters = {
  curve: string;
  variant: Variant;
  segments: number;
  stages: number;
  width: number;
  method: Method;
  threshold: number;
  patterns: number;
};

/** Operand A chooses between the product, the sum, the square and the bus. */
export const FEEDBACK_NS = lutDelay(4);

export type Multiplier =
  | { readonly kind: 'segments'; readonly msk: SegmentMultiplier }
  | { readonly kind: 'words'; readonly ckm: CkmUnit };

export interface System {
  readonly parameters: FfcpParameters;
  readonly curve: BinaryCurve;
  readonly extended: boolean;
  /** In a field element. */
  readonly bytes: number;
  readonly multiplier: Multiplier;
  program(): HostProgram;
}

export function systemOf(parameters: FfcpParameters, sources: Sources): System {
  const curve = curveOf<BinaryCurve>(parameters);
  const { field } = curve;
  const extended = parameters.variant === 'extended';
  return {
    parameters,
    curve,
    extended,
    bytes: byteCount(field.bits),
    multiplier:
      parameters.variant === 'ckm-only'
        ? { kind: 'words', ckm: ckmUnit(parameters, parameters.stages) }
        : {
            kind: 'segments',
            msk: segmentMultiplier({ ...parameters, field, after: FEEDBACK_NS }),
          },
    program: () => hostProgram(sources[LISTING], field.bits, extended),
  };
}

/** Cycles by what fills them, as ffcp_profiler counts them. */
export interface CycleShares {
  readonly arithmetic: number;
  readonly bus: number;
  readonly host: number;
}

export function totalOf({ arithmetic, bus, host }: CycleShares): number {
  return arithmetic + bus + host;
}

/** How many of its 3^levels word products ffcp_word_multiplier forms; the rest are of padding. */
export function wordProducts(words: number): { formed: number; skipped: number } {
  const formedIn = (filled: number, slots: number): number => {
    if (filled <= 0 || slots === 1) return Number(filled > 0);
    const half = slots / 2;
    return 2 * formedIn(Math.min(filled, half), half) + formedIn(filled - half, half);
  };
  const levels = Math.ceil(Math.log2(words));
  const formed = formedIn(words, 2 ** levels);
  return { formed, skipped: 3 ** levels - formed };
}

/** One field product, from the cycle in which its command executes. */
export function productShares({ multiplier, curve, parameters }: System): CycleShares {
  if (multiplier.kind === 'segments') return { arithmetic: multiplier.msk.cycles, bus: 0, host: 0 };
  const { formed, skipped } = wordProducts(Math.ceil(curve.field.bits / parameters.width));
  return {
    arithmetic: formed * parameters.stages,
    bus: formed * (multiplier.ckm.totalCycles - parameters.stages),
    // Selecting and accumulating each word product, then the command and the reduction.
    host: 2 * formed + skipped + 2,
  };
}

/** From `start_i` to `done_o`. */
export function scalarMultiplicationShares(system: System): CycleShares {
  const { bytes, extended, curve } = system;
  // The cycle of `start_i`, and two that fill the host's pipeline.
  const tally = { products: 0, commands: 0, bytes: 0, host: 3 };
  const count = (instructions: readonly Instruction[], runs: number): void =>
    instructions.forEach(({ action, opcode, times = 1 }, index) => {
      if (action === 'command') {
        tally[opcode === 'mul' ? 'products' : 'commands'] += runs * times;
        // The first of two bytes travels while the command before is still at work.
        const alone = instructions[index - 1]?.action !== 'command';
        if (extended) tally.bytes += runs * (times + Number(alone));
      } else if (action === 'nextBit' || action === 'stop') tally.host += runs;
      else tally[action.startsWith('test') ? 'host' : 'bytes'] += runs * bytes;
    });
  const { instructions, step } = system.program();
  count(instructions, 1);
  count(step, curve.field.bits - 1);

  const product = productShares(system);
  const inSoftware = system.multiplier.kind === 'words';
  return {
    arithmetic: tally.products * product.arithmetic + (inSoftware ? 0 : tally.commands),
    bus: tally.products * product.bus + (inSoftware ? 0 : tally.bytes),
    host:
      tally.products * product.host + tally.host + (inSoftware ? tally.commands + tally.bytes : 0),
  };
}
