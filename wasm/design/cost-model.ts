/** Closed-form costs: a design counts its structure, and fitted constants scale the counts. */
import { withoutIndices, type Manifest } from '#sim';
import type { UnitKind } from './instruments';
import type { CycleCounts } from './operation';

/**
 * Named contributions, each already a first guess in its unit (6-input LUTs or nanoseconds), so
 * that a constant which was never fitted is 1.
 */
export type Terms = Readonly<Record<string, number>>;

export interface CostBlock {
  readonly id: string;
  readonly label: string;
  readonly kind: UnitKind;
  /**
   * The RTL modules whose synthesised area, with all below them, belongs here. Exactly one block
   * names none, and takes the rest.
   */
  readonly modules: readonly string[];
  readonly logic: Terms;
  readonly flipFlops: number;
}

export interface GateCount {
  readonly and: number;
  readonly xor: number;
}

export interface CostModel {
  readonly blocks: readonly CostBlock[];
  /** The candidates for the critical path, by name. The longest is the delay. */
  readonly paths: Readonly<Record<string, Terms>>;
  /** Bits that synthesis keeps in RAM rather than in flip-flops. */
  readonly memoryBits: number;
  readonly dsp?: number;
  readonly blockRams?: number;
  /** The 2-input gates of one polynomial multiplier without its reduction, and its module. */
  readonly multiplier: (GateCount & { readonly module: string }) | null;
  /** What must hold of the inputs for the cycles to be had, if other designs need no such thing. */
  readonly assumes?: string;
  /** The core checks that its point is on the curve, or needs no such check. */
  readonly checksPoint?: boolean;
}

/** What a whole system needs and a design's figures do not hold. All else counts. */
export function outsideOf(model: CostModel | undefined): string[] {
  const host = 'Whatever writes the operands and reads the results';
  return model?.checksPoint ? [host] : [host, 'Checking that a point is on the curve'];
}

/** The factor of each term, written by `npm run refit`. */
export interface CostConstants {
  readonly lut4: Terms;
  readonly lut6: Terms;
  readonly delayNs: Terms;
  /** The fingerprint of each file as it was at the fit, by path. */
  readonly rtl?: Readonly<Record<string, string>>;
}

export interface BlockCost {
  readonly id: string;
  readonly lut4: number;
  readonly lut6: number;
  readonly flipFlops: number;
}

export interface Cost {
  readonly lut4: number;
  readonly lut6: number;
  readonly flipFlops: number;
  readonly memoryBits: number;
  /** Neither is part of `lut6`. A block RAM holds 18 kbit. */
  readonly dsp: number;
  readonly blockRams: number;
  readonly delayNs: number;
  readonly multiplier: GateCount | null;
  readonly blocks: readonly BlockCost[];
}

/** What Yosys needs to build such a block from 6-input LUTs. synthesis.test.ts holds it to that. */
export const LUTS_PER_BLOCK = { dsp: 1000, blockRams: 550 } as const;

export const usesBlocks = ({ dsp, blockRams }: Cost): boolean => dsp + blockRams > 0;

/** In 6-input LUTs, so that no design looks smaller for moving its work into blocks. */
export function areaOf({ lut6, dsp, blockRams }: Cost): number {
  return lut6 + dsp * LUTS_PER_BLOCK.dsp + blockRams * LUTS_PER_BLOCK.blockRams;
}

export interface SynthesisedCost extends Cost {
  /** The release. Two of them map the same RTL a few per cent apart. */
  readonly yosys: string;
  /** The whole core as 2-input gates, before any optimisation but constant folding. */
  readonly gates: number;
  readonly criticalPath: { readonly from: string; readonly to: string };
  /** The share of LUTs, from 0 to 1, that use fewer inputs than they have. */
  readonly underused: { readonly lut4: number; readonly lut6: number };
}

/** The cost of a design's whole hardware, and what differs for its operations. */
export interface DesignSynthesis extends SynthesisedCost {
  /** For the operations that never use some of the blocks. */
  readonly byOperation?: Readonly<Record<string, SynthesisedCost>>;
  /** For edited RTL, which the schedule need not describe: each operation that gave right results. */
  readonly simulatedCycles?: Readonly<Record<string, CycleCounts>>;
}

export function costFor(synthesis: DesignSynthesis, op: string): SynthesisedCost {
  const whole = { ...synthesis };
  delete whole.byOperation;
  delete whole.simulatedCycles;
  return synthesis.byOperation?.[op] ?? whole;
}

export function weigh(terms: Terms, constants: Terms): number {
  let total = 0;
  for (const name in terms) total += terms[name] * (constants[name] ?? 1);
  return total;
}

export function estimateCost(model: CostModel, constants: CostConstants): Cost {
  const blocks = model.blocks.map(({ id, logic, flipFlops }) => ({
    id,
    lut4: Math.round(weigh(logic, constants.lut4)),
    lut6: Math.round(weigh(logic, constants.lut6)),
    flipFlops: Math.round(flipFlops),
  }));
  const delays = Object.values(model.paths).map((path) => weigh(path, constants.delayNs));
  return {
    ...totalOfBlocks(blocks),
    memoryBits: model.memoryBits,
    dsp: model.dsp ?? 0,
    blockRams: model.blockRams ?? 0,
    delayNs: Math.round(Math.max(...delays) * 1000) / 1000,
    multiplier: model.multiplier && { and: model.multiplier.and, xor: model.multiplier.xor },
    blocks,
  };
}

export function totalOfBlocks(blocks: readonly BlockCost[]): Omit<BlockCost, 'id'> {
  const total = (figure: 'lut4' | 'lut6' | 'flipFlops'): number =>
    blocks.reduce((sum, block) => sum + block[figure], 0);
  return { lut4: total('lut4'), lut6: total('lut6'), flipFlops: total('flipFlops') };
}

/** For a design without a cost model: a block for each module that the top one instantiates. */
export function blocksByInstance({ top, parts }: Manifest): CostModel {
  const block = (id: string, modules: string[]): CostBlock => {
    return { id, label: id, kind: 'control', modules, logic: {}, flipFlops: 0 };
  };
  const instances = [...new Set(parts.flatMap(({ module }) => module ?? []))].map((module) => {
    const names = parts.filter((part) => part.module === module).map(({ name }) => name);
    return block([...new Set(names.map(withoutIndices))].join(', '), [module]);
  });
  return { blocks: [...instances, block(top, [])], paths: {}, memoryBits: 0, multiplier: null };
}

/** How to name and colour the blocks of a cost. Those from `blocksByInstance` go by their ids. */
export function blockLabels(
  model: CostModel | undefined,
  cost: Cost,
): readonly Pick<CostBlock, 'id' | 'label' | 'kind'>[] {
  return model?.blocks ?? cost.blocks.map(({ id }) => ({ id, label: id, kind: 'control' }));
}
