import type { Literature, PublishedResult } from '#design';
import { ERNST } from '#lib';
import type { CycleShares } from './plan/system';

const DEVICE = 'Atmel AT94K40';
const CLOCK_MHZ = 12;

/** The paper's k·P at 113 bits, in cycles. */
export const PUBLISHED_KP = {
  software: 4_752_000,
  'ckm-only': 2_201_000,
  basic: 130_200,
  extended: 16_380,
} as const;

/** Table 4: a 128-bit product is nine word products of 17 cycles, and software for the rest. */
export const PUBLISHED_WORD_PRODUCT = { arithmetic: 9, bus: 9 * 16, host: 1791 - 9 * 17 };

/** Table 5: a product's worst case takes 120 cycles more than its best, to move three operands. */
export const PUBLISHED_CYCLES_PER_BYTE = (152 - 32) / (3 * 15);

/** The basic coprocessor's cycles if its host moved bytes no faster than the paper's. */
export function atPublishedBusRate(shares: CycleShares): CycleShares {
  return { ...shares, bus: Math.round(shares.bus * PUBLISHED_CYCLES_PER_BYTE) };
}

function row(
  label: string,
  where: string,
  op: string,
  settings: PublishedResult['settings'],
  printed: PublishedResult['printed'],
  remarks: Pick<PublishedResult, 'note' | 'unlike'>,
): PublishedResult {
  return {
    label,
    paper: ERNST,
    where,
    device: DEVICE,
    op,
    settings: { curve: 'sect113r1', ...settings },
    printed: { ...printed, clockMhz: CLOCK_MHZ },
    ...remarks,
  };
}

const BASIC = { width: 24 };
const EXTENDED = { variant: 'extended', width: 24 };
const CKM_ONLY = { variant: 'ckm-only' };
const ESTIMATE = {
  note: 'An estimate, at one cycle for each command byte as in ours. The design was not built.',
};
const SLOWER_HOST = {
  unlike: ['cycles'],
  note: 'Most of these cycles move bytes, at about 2.67 cycles each. Our host takes one.',
} as const;
const SOFTWARE = {
  unlike: ['cycles'],
  note: 'Software on an 8-bit AVR processor, which Curvescope does not simulate.',
} as const;

const literature: Literature = {
  results: [
    row(
      'Coprocessor',
      'Tables 5 and 6',
      'kp',
      BASIC,
      { cycles: PUBLISHED_KP.basic, routedUs: 10_900 },
      SLOWER_HOST,
    ),
    row(
      'Extended coprocessor',
      'Tables 5 and 6',
      'kp',
      EXTENDED,
      { cycles: PUBLISHED_KP.extended, routedUs: 1400 },
      ESTIMATE,
    ),
    row(
      'Software with a 32-bit multiplier',
      'Tables 4 and 6',
      'kp',
      CKM_ONLY,
      { cycles: PUBLISHED_KP['ckm-only'], routedUs: 184_000 },
      SOFTWARE,
    ),
    row(
      'Software only',
      'Tables 3 and 6',
      'kp',
      CKM_ONLY,
      { cycles: PUBLISHED_KP.software, routedUs: 396_000 },
      SOFTWARE,
    ),
    row('Coprocessor, without transfers', 'Section 3.2', 'mul', BASIC, { cycles: 17 }, {}),
    row(
      'Coprocessor, best case',
      'Table 5',
      'mul',
      BASIC,
      { cycles: 32 },
      {
        unlike: ['cycles'],
        note: 'With 15 cycles of the host’s, which the paper does not itemise.',
      },
    ),
    row('Coprocessor, worst case', 'Table 5', 'mul', BASIC, { cycles: 152 }, SLOWER_HOST),
    row('Extended coprocessor', 'Table 5', 'mul', EXTENDED, { cycles: 19 }, ESTIMATE),
  ],
  studies: [
    {
      id: 'segments',
      title: 'Segments: area against cycles',
      description:
        'More segments shrink the multiplier, while the cycles grow with their square. Beyond ' +
        'about five, the registers and multiplexers are most of what is left.',
      settings: { op: 'mul' },
      parameter: 'segments',
      lines: ['sect113r1', 'sect163r2', 'sect233r1'].map((curve) => ({
        label: `${curve.slice(4, 7)} bits`,
        settings: { curve },
      })),
      charts: [{ y: 'lut6' }, { y: 'cycles' }, { y: 'areaTime' }],
    },
    {
      id: 'patterns',
      title: 'A fourth pattern',
      description: 'From five segments up, a fourth pattern removes stalls with the same datapath.',
      settings: { op: 'mul' },
      parameter: 'segments',
      lines: [3, 4].map((patterns) => ({ label: `${patterns} patterns`, settings: { patterns } })),
      charts: [{ y: 'cycles' }],
    },
    {
      id: 'register-file',
      title: 'What a register file buys',
      description:
        'Without a register file, k·P waits for the bus, and a faster multiplier hardly helps.',
      settings: { op: 'kp' },
      parameter: 'segments',
      lines: [
        { label: 'Basic', settings: { variant: 'basic' } },
        { label: 'With register file', settings: { variant: 'extended' } },
      ],
      charts: [{ y: 'totalCycles' }, { x: 'lut6', y: 'totalCycles' }],
    },
  ],
};

export default literature;
