/** Where does parallelism pay? The paper's questions, asked of our hardware. */
import type { DerivedQuantity, PublishedLine, Study } from '#design';
import { usefulDigits } from '../parameters';
import {
  acceleratorAlms,
  kpCycles,
  kpProducts,
  multiplierAlms,
  multiplierCounts,
  precomputationProducts,
  productCycles,
  type PaperDesign,
} from './formulas';
import { PAPER } from './paper';

const BITS = 163;
const DIGITS = usefulDigits(BITS).filter((digit) => digit >= 4 && digit <= 82);
const PROCESSORS = [1, 2, 3, 4, 5, 6];

const curveName = (koblitz: boolean): string => (koblitz ? 'K-163' : 'B-163');

function paperDesign(koblitz: boolean, changes: Partial<PaperDesign> = {}): PaperDesign {
  return { koblitz, processors: 1, multipliers: 1, digit: 11, shared: true, ...changes };
}

/** The paper's formulas: Equation 7 for area, Table II for cycles, Tables V and VI for products. */
function byFormula(
  label: string,
  koblitz: boolean,
  designs: Partial<PaperDesign>[],
): PublishedLine {
  const points = designs.map((changes) => {
    const design = paperDesign(koblitz, changes);
    const { processors, multipliers, digit } = design;
    const [alms, cycles] = [acceleratorAlms(design), kpCycles(design)];
    return {
      parameters: { curve: koblitz ? 'sect163k1' : 'sect163r2', processors, multipliers, digit },
      figures: { alms, cycles, almCycles: alms * cycles, products: kpProducts(design) },
    };
  });
  return { label: `${label}, by formula`, paper: PAPER, points };
}

const OVER_DIGITS = [true, false].map((koblitz) =>
  byFormula(
    curveName(koblitz),
    koblitz,
    DIGITS.map((digit) => ({ digit })),
  ),
);
const EACH_PROCESSOR_COUNT = PROCESSORS.map((processors) => ({ processors }));

const DIGIT_STUDY: Study = {
  id: 'digit',
  title: 'Digit size',
  description:
    'More F-blocks shorten every product, but the cycles between products stay, so area × latency has a minimum. We spend fewer such cycles than the paper, so ours lies further right. The paper counts area in adaptive logic modules (ALMs), so that has charts of its own.',
  settings: { op: 'kp' },
  parameter: 'digit',
  values: DIGITS,
  lines: [true, false].map(curveName).map((curve) => ({ label: curve, settings: { curve } })),
  charts: [{ y: 'cycles', log: 'y', published: OVER_DIGITS }, { y: 'lut6' }, { y: 'areaCycles' }],
  paperCharts: [
    { y: 'almCycles', lines: OVER_DIGITS },
    { y: 'alms', lines: OVER_DIGITS },
  ],
};

const PRODUCT_STUDY: Study = {
  id: 'product',
  title: 'Digit size for one product',
  description:
    'For its multiplier alone, the paper finds the least area × latency at a digit of 15. Our area is that of the whole processor, whose fixed part moves the minimum to the right.',
  settings: { curve: 'B-163', op: 'mul' },
  parameter: 'digit',
  values: DIGITS,
  lines: [{ label: 'B-163 processor', settings: {} }],
  charts: [
    {
      y: {
        label: 'Area × computation',
        unit: 'LUT·cycles',
        of: ({ lut6, cycles }) => lut6 * cycles,
      },
    },
  ],
  paperCharts: [
    {
      y: 'almCycles',
      lines: [
        {
          label: 'multiplier alone, Equations 16 × 17',
          paper: PAPER,
          points: DIGITS.map((digit) => ({
            parameters: { digit },
            figures: { almCycles: productCycles(digit) * multiplierAlms(digit) },
          })),
        },
      ],
    },
  ],
};

function spendingStudy(koblitz: boolean): Study {
  const split = koblitz ? 'cyclic' : 'window';
  return {
    id: koblitz ? 'koblitz-spending' : 'generic-spending',
    title: `Multipliers or processors, ${curveName(koblitz)}`,
    description: koblitz
      ? 'Three ways to spend area, from the same design. A larger digit pays best at first. A point addition keeps at most three multipliers busy, while processors that split the scalar go on gaining.'
      : 'Three ways to spend area, from the same design. A ladder step fills two or three multipliers well. The window split needs points precomputed for a fixed base, which its cycles leave out.',
    settings: { curve: curveName(koblitz), op: 'kp' },
    parameter: 'multipliers',
    lines: [
      { label: '1 to 4 multipliers', settings: {} },
      { label: `1 to 6 processors, ${split}`, settings: { split }, parameter: 'processors' },
      { label: 'Digit 11 to 82', settings: {}, parameter: 'digit', values: [11, 15, 24, 41, 82] },
    ],
    charts: [
      { x: 'lut6', y: 'cycles' },
      { x: 'lut6', y: 'areaCycles' },
    ],
    paperCharts: [
      {
        x: 'alms',
        y: 'cycles',
        lines: [
          byFormula(
            'multipliers',
            koblitz,
            multiplierCounts(koblitz).map((multipliers) => ({ multipliers })),
          ),
          byFormula('processors', koblitz, EACH_PROCESSOR_COUNT),
        ],
      },
    ],
  };
}

const SPEED_UP: DerivedQuantity = {
  label: 'Speed-up for a fixed base',
  unit: '',
  of: ({ cycles }, first) => first.cycles / cycles,
};

/** Our processor has no routine for it, so both sides are charged the paper's products. */
const SPEED_UP_WITH_PRECOMPUTATION: DerivedQuantity = {
  label: 'Speed-up with precomputation',
  unit: '',
  of({ cycles }, first, { curve, processors, digit }) {
    const products = curve === 'sect163r2' ? precomputationProducts(Number(processors)) : 0;
    return first.cycles / (cycles + products * productCycles(Number(digit)));
  },
};

const SPLITS = [
  byFormula('K-163, cyclic', true, EACH_PROCESSOR_COUNT),
  byFormula('B-163, window', false, EACH_PROCESSOR_COUNT),
];

const SPLIT_STUDY: Study = {
  id: 'split',
  title: 'Speed-up by kind of split',
  description:
    'A cyclic split balances the non-zero digits, and a window does so only on average. On a generic curve, a new base point first needs the doublings for the last window (estimated at 5 products each, as in the paper), which take back almost all of the gain.',
  settings: { op: 'kp' },
  parameter: 'processors',
  lines: [
    { label: 'K-163, cyclic', settings: { curve: 'K-163', split: 'cyclic' } },
    { label: 'B-163, window', settings: { curve: 'B-163', split: 'window' } },
    { label: 'K-163, window', settings: { curve: 'K-163', split: 'window' } },
  ],
  charts: [
    { y: SPEED_UP, published: SPLITS },
    { y: SPEED_UP_WITH_PRECOMPUTATION, published: SPLITS },
  ],
  paperCharts: [{ y: 'products', lines: SPLITS }],
};

const THROUGHPUT_STUDY: Study = {
  id: 'throughput',
  title: 'Independent scalars',
  description:
    'Without a split, each processor takes a scalar of its own. All are recoded before the run starts, so with one converter the processors wait longer the more of them there are.',
  settings: { curve: 'K-163', op: 'kp' },
  parameter: 'processors',
  lines: [
    { label: 'K-163, 1 converter', settings: {} },
    { label: 'K-163, 2 converters', settings: { converters: 2 } },
    { label: 'B-163', settings: { curve: 'B-163' } },
  ],
  charts: [
    { y: 'throughput' },
    {
      y: {
        label: 'Throughput per area',
        unit: 'operations/s per LUT',
        clocked: true,
        of: ({ throughput, lut6 }) => throughput / lut6,
      },
    },
  ],
};

export const STUDIES: readonly Study[] = [
  DIGIT_STUDY,
  PRODUCT_STUDY,
  spendingStudy(true),
  spendingStudy(false),
  SPLIT_STUDY,
  THROUGHPUT_STUDY,
];
