import { HARB } from '../shared/papers';
import type { Literature, PublishedResult } from '../space/published';

const INVERSION_PRODUCTS: Record<number, number> = { 163: 9, 233: 10, 571: 13 };

/** The paper's own formula for a scalar of `scalarBits` bits. */
function paperCycles(fieldBits: number, scalarBits: number): number {
  return 9 + 14 * scalarBits + 3 * INVERSION_PRODUCTS[fieldBits] + (fieldBits - 1);
}

type TableRow = [
  device: string,
  bits: number,
  luts: number,
  flipFlops: number,
  cycles: number,
  clockMhz: number,
  timeUs: number,
];

const TABLE_1: TableRow[] = [
  ['Virtex-5', 163, 8900, 3044, 226, 291, 0.78],
  ['Virtex-5', 233, 15672, 4333, 327, 217, 1.51],
  ['Virtex-5', 571, 72259, 10259, 674, 198, 3.4],
  ['Virtex-7', 163, 8409, 3023, 226, 360, 0.63],
  ['Virtex-7', 233, 16003, 4323, 327, 310, 1.05],
  ['Virtex-7', 571, 71180, 10384, 674, 290, 2.32],
  ['Artix-7', 163, 8417, 3016, 226, 191, 1.18],
  ['Artix-7', 233, 15236, 4489, 327, 209, 1.56],
  ['Kintex-7', 163, 8437, 3023, 226, 311, 0.73],
  ['Kintex-7', 233, 15221, 4483, 327, 309, 1.06],
];

function resultOf([
  device,
  bits,
  luts,
  flipFlops,
  cycles,
  clockMhz,
  timeUs,
]: TableRow): PublishedResult {
  const impliedBits = (cycles - paperCycles(bits, 0)) / 14;
  const fullCycles = paperCycles(bits, bits);
  return {
    label: `Pipelined ladder, ${bits} bits`,
    paper: HARB,
    where: 'Table 1',
    device: `Xilinx ${device}`,
    op: 'kp',
    settings: { curve: `B-${bits}`, schedule: 'paper' },
    printed: { area: { value: luts, unit: '6-input LUTs' }, flipFlops, cycles, clockMhz, timeUs },
    note: `By the paper's formula, ${cycles} cycles is the count for a scalar of ${impliedBits} bits.`,
    likeForLike: {
      cycles: fullCycles,
      timeUs: Math.round((100 * fullCycles) / clockMhz) / 100,
      basis: `The same formula and clock with a scalar of ${bits} bits.`,
    },
  };
}

const multiplierLines = [1, 2, 3].map((multipliers) => ({
  label: `${multipliers} multiplier${multipliers > 1 ? 's' : ''}`,
  settings: { multipliers },
}));

const literature: Literature = {
  results: TABLE_1.map(resultOf),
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
      title: 'Fewer cycles is not less time',
      description:
        'A cascade of squarers shortens the inversion. Once it is slower than a stage of the ' +
        'multiplier, every cycle of the ladder pays for it.',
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
