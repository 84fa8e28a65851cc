import type { Literature, PublishedResult } from '#design';
import { HARB } from '#lib';

const INVERSION_PRODUCTS: Record<number, number> = { 163: 9, 233: 10, 571: 13 };

/** The paper's own formula for a scalar of `scalarBits` bits. */
function paperCycles(fieldBits: number, scalarBits: number): number {
  return 9 + 14 * scalarBits + 3 * INVERSION_PRODUCTS[fieldBits] + (fieldBits - 1);
}

type TableRow = [
  device: string,
  bits: number,
  luts: number,
  flipFlops: number | undefined,
  slices: number,
  cycles: number,
  clockMhz: number,
  routedUs: number,
];

const TABLE_1: TableRow[] = [
  ['Virtex-5', 163, 8900, 3044, 2814, 226, 291, 0.78],
  ['Virtex-5', 233, 15672, 4333, 4585, 327, 217, 1.51],
  ['Virtex-5', 571, 72259, 10259, 21720, 674, 198, 3.4],
  ['Virtex-7', 163, 8409, 3023, 2780, 226, 360, 0.63],
  ['Virtex-7', 233, 16003, 4323, 4762, 327, 310, 1.05],
  ['Virtex-7', 571, 71180, 10384, 18178, 674, 290, 2.32],
  ['Artix-7', 163, 8417, 3016, 2693, 226, 191, 1.18],
  ['Artix-7', 233, 15236, 4489, 3977, 327, 209, 1.56],
  ['Kintex-7', 163, 8437, 3023, 3030, 226, 311, 0.73],
  ['Kintex-7', 233, 15221, 4483, 4915, 327, 309, 1.06],
];

/** The rivals of Table 2 that give LUTs and cycles, but for Hossain's, whose time is misprinted. */
const TABLE_2: Record<string, TableRow[]> = {
  'Khan and Benaissa': [
    ['Virtex-5', 163, 3958, 1522, 1089, 4168, 296, 14.06],
    ['Virtex-7', 163, 4721, 1886, 1476, 4168, 397, 10.51],
  ],
  'Li and Li': [
    ['Virtex-5', 163, 9470, 4526, 3041, 1363, 294, 4.6],
    ['Virtex-5', 233, 15296, 6559, 4762, 1926, 244, 7.9],
  ],
  'Sutter et al.': [
    ['Virtex-5', 163, 22039, undefined, 6059, 1591, 200, 8.1],
    ['Virtex-5', 233, 28683, undefined, 8134, 2889, 145, 19.9],
    ['Virtex-5', 571, 32432, undefined, 11640, 44047, 126, 348],
  ],
};

/** Every device in the two tables has 6-input LUTs. */
function printedIn(row: TableRow): Omit<PublishedResult, 'label' | 'where'> {
  const [device, bits, lut6, flipFlops, slices, cycles, clockMhz, routedUs] = row;
  return {
    paper: HARB,
    device: `Xilinx ${device}`,
    op: 'kp',
    settings: { curve: `B-${bits}`, schedule: 'paper' },
    printed: { lut6, flipFlops, slices, cycles, clockMhz, routedUs },
    negligibleLoading: true,
  };
}

function ownResult(row: TableRow): PublishedResult {
  const [, bits, , , , printedCycles, clockMhz] = row;
  const cycles = paperCycles(bits, bits);
  return {
    ...printedIn(row),
    label: 'Pipelined ladder',
    where: 'Table 1',
    printedFor: `a scalar of ${(printedCycles - paperCycles(bits, 0)) / 14} bits`,
    derived: {
      figures: { cycles, routedUs: Math.round((100 * cycles) / clockMhz) / 100 },
      basis: `the paper’s formula, ${paperCycles(bits, 0)} + 14t, for a scalar of t = ${bits} bits`,
    },
    note: 'The formula leaves out swaps and the recovery of y. Our cycles include both.',
  };
}

const RIVALS = Object.entries(TABLE_2).flatMap(([quotedFrom, rows]) =>
  rows.map((row) => ({ ...printedIn(row), label: quotedFrom, where: 'Table 2', quotedFrom })),
);

const multiplierLines = [1, 2, 3].map((multipliers) => ({
  label: `${multipliers} multiplier${multipliers > 1 ? 's' : ''}`,
  settings: { multipliers },
}));

const literature: Literature = {
  results: [...TABLE_1.map(ownResult), ...RIVALS],
  studies: [
    {
      id: 'stages',
      title: 'How deep to pipeline the ladder',
      description:
        'Each step has two products that depend on each other, so every further stage soon costs ' +
        'two cycles a bit. Harb et al. chose three stages by the area and delay of the multiplier alone (their Figure 8).',
      settings: { curve: 'B-163' },
      parameter: 'stages',
      lines: multiplierLines,
      charts: [{ y: 'lut6' }, { y: 'delayNs' }, { y: 'cycles' }, { y: 'areaTime' }],
    },
    {
      id: 'segments',
      title: 'Bit-parallel or in segments',
      description:
        'Segments shrink the multiplier, but not the registers and multiplexers around it, ' +
        'while the cycles grow with the square of their number.',
      settings: { curve: 'B-163', stages: 2 },
      parameter: 'segments',
      lines: multiplierLines,
      charts: [{ y: 'lut6' }, { y: 'cycles', log: 'y' }, { y: 'areaTime', log: 'y' }],
    },
    {
      id: 'cascade',
      title: 'How long a cascade',
      description:
        'A cascade of squarers shortens the inversion. It is pipelined, so as not to slow the ' +
        'clock, and beyond a few squarers it adds more area than it saves time.',
      settings: { curve: 'B-163' },
      parameter: 'cascade',
      lines: [
        { label: '1 multiplier, 3 stages', settings: {} },
        { label: '1 multiplier, 2 stages', settings: { stages: 2 } },
        { label: '3 multipliers, 1 stage', settings: { multipliers: 3, stages: 1 } },
      ],
      charts: [
        { y: 'cycles', log: 'x' },
        { y: 'delayNs', log: 'x' },
        { y: 'timeUs', log: 'x' },
        { y: 'lut6', log: 'x' },
      ],
    },
  ],
};

export default literature;
