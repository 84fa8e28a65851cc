import { REBEIRO } from '../shared/papers';
import type { Literature, PublishedResult } from '../space/published';

type Inverter = 'quad' | 'square';
const INVERTER_NAMES = { quad: 'quads', square: 'squarers' };
const lutsOf = (value: number, device: string): { value: number; unit: string } => ({
  value,
  unit: device === 'Virtex-5' ? '6-input LUTs' : '4-input LUTs',
});

const PROCESSORS: [device: string, luts: number, clockMhz: number, timeUs: number][] = [
  ['XCV3200E', 40686, 25.31, 74],
  ['XC4V140', 39303, 64.46, 29],
];

const VARIANTS: [
  method: string,
  inverter: Inverter,
  luts: number,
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

const INVERTER_NOTE = 'A stand-alone inverter. Ours is the whole processor, running one inversion.';
/** 232 doublings of 4 cycles, 116 additions of 8, and the two products of the conversion. */
const CYCLES_WITHOUT_INVERSION = 232 * 4 + 116 * 8 + 2;

const results: PublishedResult[] = [
  ...PROCESSORS.map(([device, luts, clockMhz, timeUs]) => ({
    label: 'Processor',
    paper: REBEIRO,
    where: 'Slide "Comparisons"',
    device: `Xilinx ${device}`,
    op: 'kp',
    settings: { curve: 'B-233' },
    printed: { area: lutsOf(luts, device), clockMhz, timeUs },
    note: 'The time and the clock imply about 1,870 cycles.',
  })),
  ...VARIANTS.map(([method, inverter, luts, clockMhz, cycles]) => {
    const whole = CYCLES_WITHOUT_INVERSION + cycles - 4 - 8;
    return {
      label: `Processor, ${method} Karatsuba with ${INVERTER_NAMES[inverter]}`,
      paper: REBEIRO,
      where: 'Slide "Performance Results"',
      device: 'FPGA not named',
      op: 'kp',
      settings: { curve: 'B-233', method, inverter },
      printed: { area: lutsOf(luts, ''), clockMhz, cycles },
      note: `The ${cycles} cycles fit one doubling, one addition and one inversion.`,
      likeForLike: {
        cycles: whole,
        timeUs: Math.round((10 * whole) / clockMhz) / 10,
        basis: 'The same schedules and clock with a 233-bit scalar of 117 ones.',
      },
    };
  }),
  ...INVERTERS.map(([device, bits, inverter, luts, cycles, timeNs]) => ({
    label: `Inverter with ${INVERTER_NAMES[inverter]}, ${bits} bits`,
    paper: REBEIRO,
    where: 'Slide "Comparisons for NIST Binary Curves"',
    device: `Xilinx ${device}`,
    op: 'inv',
    settings: { curve: `B-${bits}`, inverter },
    printed: { area: lutsOf(luts, device), cycles, timeUs: timeNs / 1000 },
    note: INVERTER_NOTE,
  })),
  {
    label: 'Inverter with quads, 193 bits',
    paper: REBEIRO,
    where: 'Slide "Comparison for Inversion in GF(2^193)"',
    device: 'Xilinx XCV3200E',
    op: 'inv',
    settings: { curve: 'sect193r1' },
    printed: { area: { value: 10420, unit: 'slices' }, cycles: 21, clockMhz: 35, timeUs: 0.6 },
    note: INVERTER_NOTE,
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
