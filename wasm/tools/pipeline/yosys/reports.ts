/** Reads what the Yosys script reports. */
import { BuildError } from '#base';
import {
  totalOfBlocks,
  type Compilation,
  type CostModel,
  type GateCount,
  type SynthesisedCost,
} from '#design';
import { idleModules, LATCHES, REPORTS, timingReport, UNTIMED_FLIP_FLOPS } from './script';

type Cells = Record<string, number>;

interface Statistics {
  readonly modules: Record<string, { num_cells_by_type: Cells; num_memory_bits: number }>;
}

const MEMORY_BITS = 'memory bits';

/** The LUTs that each distributed RAM takes on a 7-series device. */
const RAM_LUTS: Cells = {
  RAM32X1S: 1,
  RAM64X1S: 1,
  RAM32X1D: 2,
  RAM64X1D: 2,
  RAM128X1S: 2,
  RAM128X1D: 4,
  RAM256X1S: 4,
  RAM32M: 4,
  RAM64M: 4,
};
const LOGIC_LUTS: Cells = { LUT1: 1, LUT2: 1, LUT3: 1, LUT4: 1, LUT5: 1, LUT6: 1 };
/** A latch takes a flip-flop's place in a slice. */
const FLIP_FLOPS: Cells = Object.fromEntries(
  ['FDRE', 'FDSE', ...Object.keys({ ...UNTIMED_FLIP_FLOPS, ...LATCHES })].map((type) => [type, 1]),
);
const DSP_BLOCKS: Cells = { DSP48E1: 1 };
/** Of 18 kbit, as on the ECP5. */
const BLOCK_RAMS: Cells = { RAMB18E1: 1, RAMB36E1: 2 };
/** These come with a slice's LUTs, or are absorbed into them. */
const FREE = ['CARRY4', 'INV', 'MUXF7', 'MUXF8', MEMORY_BITS];
const GENERIC_LUTS: Cells = { $lut_1: 1, $lut_2: 1, $lut_3: 1, $lut_4: 1 };
const TWO_INPUT_GATES: Cells = { $_AND_: 1, $_OR_: 1, $_XOR_: 1, $_XNOR_: 1, $_MUX_: 3 };

function count(cells: Cells | undefined, weights: Cells): number {
  return Object.entries(weights).reduce(
    (sum, [type, weight]) => sum + weight * (cells?.[type] ?? 0),
    0,
  );
}

/** `$paramod$1f…\karatsuba` and `$paramod\karatsuba\Width=…` both come from `karatsuba`. */
function sourceName(module: string): string {
  return module.split('\\')[1] ?? module;
}

/**
 * The primitive cells of the whole design, by owner.
 * @param ownerOf names the owner of a module and of all below it that has no owner of its own.
 */
function cellsByOwner(
  report: string,
  top: string,
  ownerOf: (module: string) => string | undefined,
): { owned: Record<string, Cells>; instances: Cells } {
  const { modules } = JSON.parse(report) as Statistics;
  const owned: Record<string, Cells> = {};
  const instances: Cells = {};
  const visit = (name: string, copies: number, outerOwner: string): void => {
    const owner = ownerOf(sourceName(name)) ?? outerOwner;
    if (owner !== outerOwner) instances[owner] = (instances[owner] ?? 0) + copies;
    const { num_cells_by_type: cells, num_memory_bits: memoryBits } = modules[name];
    for (const [type, number] of Object.entries({ ...cells, [MEMORY_BITS]: memoryBits })) {
      const inner = [type, `\\${type}`].find((key) => key in modules);
      if (inner) visit(inner, copies * number, owner);
      else {
        const tally = (owned[owner] ??= {});
        tally[type] = (tally[type] ?? 0) + copies * number;
      }
    }
  };
  visit(`\\${top}`, 1, '');
  return { owned, instances };
}

function multiplierGates(report: string, top: string, module: string): GateCount | null {
  const { owned, instances } = cellsByOwner(report, top, (name) =>
    name === module ? name : undefined,
  );
  if (!instances[module]) return null;
  const each = (type: string): number => Math.round((owned[module][type] ?? 0) / instances[module]);
  return { and: each('$_AND_'), xor: each('$_XOR_') };
}

/** `$flatten\u_a.\u_b.x_q[3]@` is the flip-flop behind `u_a.u_b.x_q[3]`. */
function readableEndPoint(line: string): string {
  const name = line
    .trim()
    .replace(/^\d+\s+/, '')
    .replace(/\s*\([^()]*\)$/, '')
    .replace(/^\$flatten|[\\@ ]/g, '');
  return name.replace(/(^|\.)\$.*/, '$1(unnamed)');
}

function readTiming(
  report: string,
  clock: string | null,
): Pick<SynthesisedCost, 'delayNs' | 'criticalPath'> {
  const match = /Latest arrival time in .* is (\d+):\n([\s\S]*?)\n\n/.exec(report);
  if (!match) throw new BuildError('Yosys found no timing path in the design.');
  const path = match[2].split('\n').filter((line) => /^\s*\d+ /.test(line));
  // A path that starts at a flip-flop is reported from the clock pin.
  const start =
    path.findLast((line) => !line.split(/\W/).some((word) => word === clock)) ?? path[0];
  // One that ends at a port has the port's name on a line of its own.
  const end = /\(<primary output>\)\n(.*)/.exec(match[2])?.[1] ?? path[0];
  return {
    delayNs: Number(match[1]) / 1000,
    criticalPath: { from: readableEndPoint(start), to: readableEndPoint(end) },
  };
}

function underusedShare(cells: Cells, luts: Cells, full: string): number {
  const total = count(cells, luts);
  return total === 0 ? 0 : Math.round(1000 * (1 - (cells[full] ?? 0) / total)) / 1000;
}

/** A cell that no figure counts would make the design look smaller than it is. */
function requireKnown(cells: Cells): void {
  const counted = { ...LOGIC_LUTS, ...RAM_LUTS, ...FLIP_FLOPS, ...DSP_BLOCKS, ...BLOCK_RAMS };
  const unknown = Object.keys(cells).filter((type) => !(type in counted || FREE.includes(type)));
  if (unknown.length > 0) {
    throw new BuildError(`The design needs ${unknown.join(', ')}, which no figure would count.`);
  }
}

function sumOfCells(tallies: readonly (Cells | undefined)[]): Cells {
  const all: Cells = {};
  for (const [type, number] of tallies.flatMap((cells) => Object.entries(cells ?? {}))) {
    all[type] = (all[type] ?? 0) + number;
  }
  return all;
}

/**
 * @param reports by file name.
 * @param used the blocks to count, among those of the `whole` hardware.
 */
export function readCost(
  reports: Readonly<Record<string, string>>,
  { top, clocking }: Compilation,
  whole: CostModel,
  used: CostModel,
): Omit<SynthesisedCost, 'yosys'> {
  const blockOf = (module: string): string | undefined =>
    whole.blocks.find(({ modules }) => modules.includes(module))?.id;
  const owners = used.blocks.map(({ id, modules }) => ({
    id,
    owner: modules.length > 0 ? id : '',
  }));
  const [gates, generic, xilinx] = [REPORTS.gates, REPORTS.lut4, REPORTS.xilinx].map((file) => {
    const { owned } = cellsByOwner(reports[file], top, blockOf);
    return { owned, all: sumOfCells(owners.map(({ owner }) => owned[owner])) };
  });
  requireKnown(xilinx.all);
  const blocks = owners.map(({ id, owner }) => ({
    id,
    lut4: count(generic.owned[owner], GENERIC_LUTS),
    lut6: count(xilinx.owned[owner], { ...LOGIC_LUTS, ...RAM_LUTS }),
    flipFlops: count(xilinx.owned[owner], FLIP_FLOPS),
  }));
  const memoryBits = owners
    .filter(({ owner }) => count(xilinx.owned[owner], { ...RAM_LUTS, ...BLOCK_RAMS }) > 0)
    .reduce((sum, { owner }) => sum + (gates.owned[owner]?.[MEMORY_BITS] ?? 0), 0);
  const { multiplier } = used;
  return {
    ...totalOfBlocks(blocks),
    memoryBits,
    dsp: count(xilinx.all, DSP_BLOCKS),
    blockRams: count(xilinx.all, BLOCK_RAMS),
    ...readTiming(reports[timingReport(idleModules(whole, used))], clocking.clock),
    multiplier: multiplier && multiplierGates(reports[REPORTS.gates], top, multiplier.module),
    blocks,
    gates: count(gates.all, TWO_INPUT_GATES),
    underused: {
      lut4: underusedShare(generic.all, GENERIC_LUTS, '$lut_4'),
      lut6: underusedShare(xilinx.all, LOGIC_LUTS, 'LUT6'),
    },
  };
}
