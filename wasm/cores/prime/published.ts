/** Two open cores, from their own documentation. Ours follows no one paper. */
import type { Literature, Paper, PublishedResult } from '#design';

const OTBN: Paper = { authors: 'lowRISC', title: 'Introduction to OTBN' };
const ERBSEN: Paper = { authors: 'Erbsen', title: 'curve25519-verilog' };

function otbn(op: string, curve: string, cycles: number, note: string): PublishedResult {
  return {
    ...{ label: 'OTBN', paper: OTBN, where: '“Performance”', device: 'Its own simulator' },
    ...{ op, settings: { curve }, printed: { cycles }, negligibleLoading: true },
    note: `A programmable processor with one 64-bit multiplier. ${note}`,
  };
}

const ONE_TEST = 'Its time depends on the signature, and this is that of one test.';
const LINES = [
  { label: 'Schoolbook', settings: { method: 'schoolbook' } },
  { label: 'Karatsuba', settings: { method: 'karatsuba' } },
];

const literature: Literature = {
  results: [
    otbn(
      'kp',
      'P-256',
      670_089,
      'It blinds the scalar, which takes 320 steps in place of 256. Ours does not.',
    ),
    otbn('verify', 'P-256', 420_220, ONE_TEST),
    otbn('kp', 'P-384', 1_632_638, 'Its counts include countermeasures that ours lacks.'),
    otbn('verify', 'P-384', 1_075_092, ONE_TEST),
    otbn('x25519', 'curve25519', 114_488, 'Its time is constant.'),
    {
      ...{ label: 'curve25519-verilog', paper: ERBSEN, where: 'README', device: 'None is named' },
      ...{ op: 'x25519', settings: { curve: 'curve25519' }, printed: { cycles: 69_378 } },
      negligibleLoading: true,
      note: 'For this one prime, on 15 multipliers of 17 bits. Our design with fewer cycles has 30 DSP blocks.',
    },
  ],
  studies: [
    {
      id: 'segments',
      title: 'Words and DSP blocks',
      description:
        'Halving the word quarters the DSP blocks and quadruples the cycles. Karatsuba saves blocks at every size, and more of them the wider the word is.',
      settings: { curve: 'P-256', op: 'kp' },
      parameter: 'segments',
      lines: LINES,
      charts: [{ y: 'dsp' }, { y: 'cycles', log: 'y' }, { y: 'areaTime' }],
    },
    {
      id: 'multipliers',
      title: 'Several multipliers',
      description:
        'A second multiplier nearly halves a step. Further ones gain less: each step is a chain of a few products, and the inversion is one long chain.',
      settings: { op: 'kp', curve: 'P-256' },
      parameter: 'multipliers',
      lines: [3, 4, 8].map((segments) => ({
        label: `${segments} segments`,
        settings: { segments },
      })),
      charts: [{ y: 'cycles', log: 'y' }, { y: 'areaTime' }],
    },
  ],
};

export default literature;
