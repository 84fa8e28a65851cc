import type { Literature, PublishedLine } from '#design';
import { ERNST, REBEIRO } from '#lib';

const SLIDE_WIDTHS = [2, 4, 8, 16, 29, 32];

function slideLine(label: string, gates: number[]): PublishedLine {
  const points = gates.map((multiplierGates, index) => ({
    parameters: { width: SLIDE_WIDTHS[index] },
    figures: { multiplierGates },
  }));
  return { label, paper: REBEIRO, points };
}

const literature: Literature = {
  results: [
    {
      label: '32-bit multiplier',
      paper: ERNST,
      where: 'Table 4',
      device: 'Atmel AT94K40',
      op: 'mul',
      settings: { width: 32 },
      printed: { cycles: 1, totalCycles: 17, clockMhz: 12 },
      note: 'One cycle of computation and 16 of transfers over the 8-bit bus.',
    },
  ],
  studies: [
    {
      id: 'general-against-simple',
      title: 'General against simple Karatsuba',
      description:
        'General Karatsuba needs more gates than the simple recursion, but its gates fill ' +
        'look-up tables better. Where the two cross in LUTs, a hybrid should switch.',
      settings: { threshold: 1 },
      parameter: 'width',
      values: SLIDE_WIDTHS,
      lines: [
        { label: 'Simple', settings: { method: 'simple' } },
        { label: 'General', settings: { method: 'general' } },
      ],
      charts: [
        {
          y: 'multiplierGates',
          published: [
            slideLine('Simple, as printed', [7, 33, 127, 441, 1339, 1447]),
            slideLine('General, as printed', [7, 37, 169, 721, 2437, 2977]),
          ],
        },
        { y: 'lut4' },
        { y: 'lut6' },
      ],
    },
    {
      id: 'stages',
      title: 'What pipeline stages buy',
      description:
        'Each cut shortens the longest path by less than the one before, and a cut near the ' +
        'leaves crosses the most wires.',
      settings: {},
      parameter: 'stages',
      lines: [32, 163, 233].map((width) => ({ label: `${width} bits`, settings: { width } })),
      charts: [{ y: 'delayNs' }, { y: 'flipFlops' }, { y: 'lut6' }],
    },
    {
      id: 'threshold',
      title: 'Where to stop the recursion',
      description:
        'Splitting saves gates down to a few bits, but small products leave look-up tables half ' +
        'empty and every level adds delay.',
      settings: { width: 163 },
      parameter: 'threshold',
      values: [2, 3, 6, 11, 21, 41, 82],
      lines: [
        { label: 'Schoolbook leaves', settings: { method: 'simple' } },
        { label: 'General leaves', settings: { method: 'hybrid' } },
      ],
      charts: [
        { y: 'multiplierGates', log: 'x' },
        { y: 'lut6', log: 'x' },
        { y: 'delayNs', log: 'x' },
      ],
    },
  ],
};

export default literature;
