import { ERNST } from '../shared/papers';
import type { Literature, PublishedResult } from '../space/published';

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

function row(
  label: string,
  where: string,
  op: string,
  settings: PublishedResult['settings'],
  printed: PublishedResult['printed'],
  note?: string,
): PublishedResult {
  return {
    label,
    paper: ERNST,
    where,
    device: DEVICE,
    op,
    settings: { curve: 'sect113r1', ...settings },
    printed: { ...printed, clockMhz: CLOCK_MHZ },
    note,
  };
}

const BASIC = { width: 24 };
const EXTENDED = { variant: 'extended', width: 24 };
const CKM_ONLY = { variant: 'ckm-only' };
const ESTIMATE = 'The paper estimates this design; it was not built.';
const SOFTWARE = 'Most of these cycles are processor software, which Curvescope does not simulate.';

const literature: Literature = {
  results: [
    row('Coprocessor', 'Tables 5 and 6', 'kp', BASIC, {
      cycles: PUBLISHED_KP.basic,
      timeUs: 10_900,
    }),
    row(
      'Extended coprocessor',
      'Tables 5 and 6',
      'kp',
      EXTENDED,
      { cycles: PUBLISHED_KP.extended, timeUs: 1400 },
      ESTIMATE,
    ),
    row(
      'Software with a 32-bit multiplier',
      'Tables 4 and 6',
      'kp',
      CKM_ONLY,
      { cycles: PUBLISHED_KP['ckm-only'], timeUs: 184_000 },
      SOFTWARE,
    ),
    row(
      'Software only',
      'Tables 3 and 6',
      'kp',
      CKM_ONLY,
      { cycles: PUBLISHED_KP.software, timeUs: 396_000 },
      'An 8-bit AVR processor without any accelerator.',
    ),
    row('Coprocessor, best case', 'Table 5', 'mul', BASIC, { cycles: 32 }),
    row('Coprocessor, worst case', 'Table 5', 'mul', BASIC, { cycles: 152 }),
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
