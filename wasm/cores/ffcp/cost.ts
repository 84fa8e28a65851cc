/** The structure of the RTL, counted. The host counts wherever it does the work. */
import { ckmCostModel, type CkmUnit } from '#cores/ckm';
import type { CostBlock, CostModel } from '#design';
import { byteCount, reductionCost, REGISTER_NS, squarerCost, type SegmentMultiplier } from '#lib';
import { indexBits } from '#microcode';
import { FEEDBACK_NS, type System } from './plan/system';

/** From a write to the register file, through its RAM, to an operand register. */
const FETCH_NS = 1.8;
/** From the host's bus registers, through the decoder, to an operand register. */
const HOST_NS = 2.2;
/** From the running total, through the reduction, to an operand register. */
const WORDS_NS = 2;
const MEMORY_WORDS = 16;
/** The scalar, and the four copies for the pins. */
const BYTE_MEMORIES = 5;

function coprocessorCost(system: System, msk: SegmentMultiplier): CostModel {
  const { bytes, extended, curve } = system;
  const { bits } = curve.field;
  const squarer = squarerCost(curve.field);
  const registerFile: CostBlock = {
    id: 'file',
    label: 'Register file',
    kind: 'storage',
    modules: ['ffcp_register_file'],
    // Between the cost as distributed RAM and that in the 4-input flow, which has no RAM.
    logic: { registerFile: 5 * bits },
    flipFlops: 0,
  };
  // A one-byte register B shifts nothing along, so synthesis drops its unused bits.
  const operandBits = 8 * bytes + (bytes === 1 ? bits : 8 * bytes);
  return {
    blocks: [
      {
        id: 'operands',
        label: 'Operands and adder',
        kind: 'storage',
        modules: [],
        logic: {
          [extended ? 'fetchingOperands' : 'operands']: (extended ? 4 : 2) * bits,
          decoder: extended ? 30 : 20,
        },
        flipFlops: operandBits + (extended ? 20 : 2),
      },
      ...(extended ? [registerFile] : []),
      {
        id: 'squarer',
        label: 'Squarer',
        kind: 'squarer',
        modules: ['field_square'],
        logic: { squarer: squarer.luts },
        flipFlops: 0,
      },
      ...msk.blocks(),
    ],
    paths: {
      ...msk.paths({ feedback: FEEDBACK_NS }),
      squaring: { register: REGISTER_NS, squarer: squarer.delayNs, feedback: FEEDBACK_NS },
      ...(extended && { fetch: { register: REGISTER_NS, fetch: FETCH_NS } }),
    },
    memoryBits: extended ? 16 * bits : 0,
    multiplier: msk.small.gates,
  };
}

/** With only a CKM, the host selects and adds words, reduces, and adds and squares elements. */
function wordMultiplierCost({ bytes, curve, parameters }: System, ckm: CkmUnit): CostModel {
  const { field } = curve;
  const { blocks, paths, ...rest } = ckmCostModel(ckm);
  const levels = Math.ceil(Math.log2(Math.ceil(field.bits / parameters.width)));
  const arithmetic: CostBlock = {
    id: 'software',
    label: 'Host’s field arithmetic',
    kind: 'adder',
    modules: [],
    logic: {
      operands: 2 * field.bits,
      wordSums: field.bits,
      wordPlacing: field.bits * (1 + levels),
      wordReduction: reductionCost(field).luts + squarerCost(field).luts,
      wordControl: 40,
    },
    flipFlops:
      16 * bytes +
      16 * byteCount(parameters.width) +
      8 * ckm.productBytes +
      2 * field.bits +
      2 * levels +
      24,
  };
  return {
    ...rest,
    blocks: [
      ...blocks.map((block) => (block.modules.length > 0 ? block : { ...block, modules: ['ckm'] })),
      arithmetic,
    ],
    paths: { ...paths, words: { register: REGISTER_NS, words: WORDS_NS } },
  };
}

function withHost(system: System, model: CostModel): CostModel {
  const { bytes } = system;
  const host: CostBlock = {
    id: 'host',
    label: 'Host and its memory',
    kind: 'control',
    modules: ['ffcp_host'],
    logic: {
      hostControl: 130,
      hostMemory: 16 * bytes,
      hostProgram: system.program().instructions.length,
    },
    flipFlops: 85 + 2 * indexBits(bytes + 1) + 3 * indexBits(8 * bytes),
  };
  return {
    ...model,
    blocks: [...model.blocks, host],
    paths: { ...model.paths, host: { register: REGISTER_NS, host: HOST_NS } },
    memoryBits:
      model.memoryBits + 8 * (MEMORY_WORDS * bytes + BYTE_MEMORIES * 2 ** indexBits(bytes + 1)),
  };
}

export function costModelOf(system: System, op = 'kp'): CostModel {
  const { multiplier } = system;
  const model =
    multiplier.kind === 'segments'
      ? coprocessorCost(system, multiplier.msk)
      : wordMultiplierCost(system, multiplier.ckm);
  return op === 'kp' ? withHost(system, model) : model;
}
