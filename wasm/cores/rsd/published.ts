import type { Literature, PublishedFigures, PublishedResult } from '#design';
import { MARZOUQI } from '#lib';

const VIRTEX_5 = 'Virtex-5 XC5VLX110T';
const PROCESSOR = { lut6: 34_612, clockMhz: 160 };

function row(
  label: string,
  where: string,
  op: string,
  printed: PublishedFigures,
  rest: Partial<PublishedResult> = {},
): PublishedResult {
  const settings = { curve: 'P-256', block: 32 };
  const source = { paper: MARZOUQI, where, device: VIRTEX_5 };
  return { label, ...source, op, settings, printed, negligibleLoading: op === 'kp', ...rest };
}

function onDevice(device: string, printed: PublishedFigures, note?: string): PublishedResult {
  return row('Processor', 'Table VIII', 'kp', { ...printed, cycles: 361_700 }, { device, note });
}

function fieldOperation(
  name: string,
  op: string,
  cycles: number,
  routedUs: number,
  note?: string,
): PublishedResult {
  return row(
    `${name} in the processor`,
    'Table VI',
    op,
    { ...PROCESSOR, cycles, routedUs },
    { note },
  );
}

const WORST_CASE = 'The worst case, which is 3 cycles in ours too. Our charts show means.';

const literature: Literature = {
  results: [
    row('Processor', 'Tables VI and VIII', 'kp', { ...PROCESSOR, cycles: 361_700, routedUs: 2262 }),
    row(
      'Processor with XPA and XPD',
      'Section V-C',
      'kp',
      { ...PROCESSOR, cycles: 391_834 },
      {
        settings: { curve: 'P-256', block: 32, program: 'balanced' },
        unlike: ['cycles'],
        note: 'With dummy operations, which the program of our charted designs does not have.',
      },
    ),
    onDevice('Virtex-4 XC4VLX160', { lut4: 50_589, clockMhz: 139, routedUs: 2600 }),
    onDevice('Virtex-II Pro XC2VP100-6', { lut4: 48_833, clockMhz: 95, routedUs: 3810 }),
    onDevice(
      'Virtex XCV1000E-8',
      { lut4: 48_500, clockMhz: 47.3, routedUs: 7560 },
      'The printed cycles and clock give 7.65 ms.',
    ),
    onDevice('Cyclone V CEFA7F23C6', { aluts: 29_311, clockMhz: 99.25, routedUs: 3640 }),
    { ...fieldOperation('Addition', 'add', 3, 0.0187, WORST_CASE), unlike: ['cycles'] },
    { ...fieldOperation('Subtraction', 'sub', 3, 0.0187, WORST_CASE), unlike: ['cycles'] },
    fieldOperation('Product', 'mul', 212, 1.33),
    fieldOperation('Division', 'div', 315, 1.97),
  ],
  studies: [
    {
      id: 'block',
      title: 'Size of the Karatsuba block',
      description:
        'Doubling the block triples the multiplier and quarters its iterations. But most of a point operation is its division, so k·P gains little from it.',
      settings: { op: 'kp' },
      parameter: 'block',
      lines: ['P-192', 'P-224', 'P-256'].map((curve) => ({ label: curve, settings: { curve } })),
      charts: [{ y: 'lut6' }, { y: 'cycles' }, { y: 'areaTime' }],
    },
  ],
};

export default literature;
