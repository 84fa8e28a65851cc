import type { Literature, PublishedResult } from '#design';
import { REBEIRO } from '#lib';

type Inverter = 'quad' | 'square';
const INVERTER_NAMES = { quad: 'quads', square: 'squarers' };

/** Both devices have 4-input LUTs. */
const PROCESSORS: [
  device: string,
  lut4: number,
  slices: number,
  clockMhz: number,
  routedUs: number,
][] = [
  ['XCV3200E', 40686, 20325, 25.31, 74],
  ['XC4V140', 39303, 20917, 64.46, 29],
];

/** The table names no device. The slides define a LUT as having four inputs. */
const VARIANTS: [
  method: string,
  inverter: Inverter,
  lut4: number,
  clockMhz: number,
  cycles: number,
][] = [
  ['hybrid', 'quad', 34394, 37.611, 33],
  ['binary', 'quad', 36970, 35.433, 33],
  ['hybrid', 'square', 33326, 37.853, 43],
  ['binary', 'square', 35805, 35.669, 43],
];

const INVERTERS: [
  device: string,
  bits: number,
  inverter: Inverter,
  luts: number,
  cycles: number,
  timeNs: number,
][] = [
  ['Virtex-4', 233, 'square', 27897, 36, 367.2],
  ['Virtex-4', 233, 'quad', 26122, 30, 309],
  ['Virtex-4', 409, 'square', 64970, 40, 516],
  ['Virtex-4', 409, 'quad', 60644, 32, 505.6],
  ['Virtex-5', 233, 'square', 21379, 33, 234],
  ['Virtex-5', 233, 'quad', 20950, 30, 233.7],
  ['Virtex-5', 409, 'square', 47785, 40, 342.4],
  ['Virtex-5', 409, 'quad', 44948, 35, 322],
];

const STAND_ALONE = {
  unlike: ['lut4', 'lut6'],
  note: 'A stand-alone inverter, of a cascade whose depth is not given. Our area is that of a whole processor.',
} as const;
/** 232 doublings of 4 cycles, 116 additions of 8, and the two products of the conversion. */
const CYCLES_WITHOUT_INVERSION = 232 * 4 + 116 * 8 + 2;

const results: PublishedResult[] = [
  ...PROCESSORS.map(([device, lut4, slices, clockMhz, routedUs]) => ({
    label: 'Processor',
    paper: REBEIRO,
    where: 'Slide "Comparisons"',
    device: `Xilinx ${device}`,
    op: 'kp',
    settings: { curve: 'B-233' },
    printed: { lut4, slices, clockMhz, routedUs },
    derived: {
      figures: { cycles: Math.round(routedUs * clockMhz) },
      basis: 'the printed time and clock',
    },
    negligibleLoading: true,
  })),
  ...VARIANTS.map(([method, inverter, lut4, clockMhz, cycles]) => ({
    label: `Processor, ${method} Karatsuba with ${INVERTER_NAMES[inverter]}`,
    paper: REBEIRO,
    where: 'Slide "Performance Results"',
    device: 'FPGA not named',
    op: 'kp',
    settings: { curve: 'B-233', method, inverter },
    printed: { lut4, clockMhz, cycles },
    printedFor: 'one doubling, one addition and one inversion, as we read it',
    derived: {
      figures: { cycles: CYCLES_WITHOUT_INVERSION + cycles - 4 - 8 },
      basis: 'the slides’ schedules, for a 233-bit scalar with 117 ones',
    },
    negligibleLoading: true,
  })),
  ...INVERTERS.map(([device, bits, inverter, luts, cycles, timeNs]) => ({
    label: `Inverter with ${INVERTER_NAMES[inverter]}`,
    paper: REBEIRO,
    where: 'Slide "Comparisons for NIST Binary Curves"',
    device: `Xilinx ${device}`,
    op: 'inv',
    settings: { curve: `B-${bits}`, inverter },
    printed: { [device === 'Virtex-5' ? 'lut6' : 'lut4']: luts, cycles, routedUs: timeNs / 1000 },
    ...STAND_ALONE,
  })),
  {
    label: 'Inverter with quads',
    paper: REBEIRO,
    where: 'Slide "Comparison for Inversion in GF(2^193)"',
    device: 'Xilinx XCV3200E',
    op: 'inv',
    settings: { curve: 'sect193r1' },
    printed: { slices: 10420, cycles: 21, clockMhz: 35, routedUs: 0.6 },
    ...STAND_ALONE,
  },
];

const inverterLines = [
  { label: 'Quads', settings: { inverter: 'quad' } },
  { label: 'Squarers', settings: { inverter: 'square' } },
];

const literature: Literature = {
  results,
  studies: [
    {
      id: 'cascade',
      title: 'Inversion by quads or by squarers',
      description:
        'On a trinomial field a quad is hardly slower than a squarer, and does twice the work. ' +
        "The cascade costs no time until its delay passes the multiplier's.",
      settings: { curve: 'B-233', op: 'inv' },
      parameter: 'cascade',
      lines: inverterLines,
      charts: [{ y: 'cycles', log: 'y' }, { y: 'delayNs' }, { y: 'timeUs' }, { y: 'lut4' }],
    },
    {
      id: 'hybrid-against-binary',
      title: 'Hybrid or binary Karatsuba, quads or squarers',
      description:
        'The four processors of the slides, which found hybrid Karatsuba 7% smaller in 4-input ' +
        'LUTs. Compare the two kinds of LUT, and see how little the inverter matters to a whole k·P.',
      settings: { curve: 'B-233' },
      parameter: 'method',
      values: ['hybrid', 'binary'],
      lines: inverterLines,
      charts: [{ y: 'lut4' }, { y: 'lut6' }, { y: 'cycles' }, { y: 'delayNs' }],
    },
  ],
};

export default literature;
