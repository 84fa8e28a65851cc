import type { Literature, PublishedFigures, PublishedResult } from '../space/published';
import { MARZOUQI } from '../shared/papers';

const VIRTEX_5 = 'Virtex-5 XC5VLX110T';
const PROCESSOR = { area: { value: 34_612, unit: '6-input LUTs' }, clockMhz: 160 };

function row(
  label: string,
  where: string,
  op: string,
  printed: PublishedFigures,
  rest: Partial<PublishedResult> = {},
): PublishedResult {
  const settings = { curve: 'P-256', block: 32 };
  return { label, paper: MARZOUQI, where, device: VIRTEX_5, op, settings, printed, ...rest };
}

function onDevice(
  device: string,
  luts: number,
  unit: string,
  clockMhz: number,
  timeUs: number,
  note?: string,
): PublishedResult {
  const printed = { area: { value: luts, unit }, cycles: 361_700, clockMhz, timeUs };
  return row(
    `Processor on ${device.split(' ').slice(0, -1).join(' ')}`,
    'Table VIII',
    'kp',
    printed,
    { device, note },
  );
}

const literature: Literature = {
  results: [
    row('Processor', 'Tables VI and VIII', 'kp', { ...PROCESSOR, cycles: 361_700, timeUs: 2262 }),
    row(
      'Processor with XPA and XPD',
      'Section V-C',
      'kp',
      { ...PROCESSOR, cycles: 391_834 },
      {
        settings: { curve: 'P-256', block: 32, program: 'balanced' },
      },
    ),
    onDevice('Virtex-4 XC4VLX160', 50_589, '4-input LUTs', 139, 2600),
    onDevice('Virtex-II Pro XC2VP100-6', 48_833, '4-input LUTs', 95, 3810),
    onDevice(
      'Virtex XCV1000E-8',
      48_500,
      '4-input LUTs',
      47.3,
      7560,
      'The printed cycles and clock give 7.65 ms.',
    ),
    onDevice('Cyclone V CEFA7F23C6', 29_311, 'ALUTs', 99.25, 3640),
    row('Addition in the processor', 'Table VI', 'add', {
      ...PROCESSOR,
      cycles: 3,
      timeUs: 0.0187,
    }),
    row('Subtraction in the processor', 'Table VI', 'sub', {
      ...PROCESSOR,
      cycles: 3,
      timeUs: 0.0187,
    }),
    row('Product in the processor', 'Table VI', 'mul', { ...PROCESSOR, cycles: 212, timeUs: 1.33 }),
    row('Division in the processor', 'Table VI', 'div', {
      ...PROCESSOR,
      cycles: 315,
      timeUs: 1.97,
    }),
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
