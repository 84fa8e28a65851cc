import { replacementStep, type Constants } from '#microcode';
import type { Pins } from '#sim';
import type { Architecture } from '../parameters';
import { addressOf, ALL_PROCESSORS, SHARED_UNITS, SHARED_WORD, WORD } from './bus';

export function protocolOf(
  { koblitz, precomputed, split, window, converters }: Architecture,
  constants: Constants,
  rtl: Pick<Pins, 'constant'>,
): string[] {
  const word = (name: keyof typeof WORD): number => rtl.constant(WORD[name]);
  const shared = (name: string): number => addressOf(rtl, SHARED_UNITS, name);
  const whose = split === 'none' ? 'each processor' : 'processor 0';
  return [
    `address_i is 8 × processor + word; processor ${rtl.constant(ALL_PROCESSORS)} writes to all. Field elements are in Gaussian normal basis, with the coefficient of β^(2^i) in bit i.`,
    `To change an element from polynomial basis to normal, write it to address ${shared(SHARED_WORD.toNormal)}, and for the other way to ${shared(SHARED_WORD.toPolynomial)}. Stay at that address, wait for ready_o and read data_o.`,
    `Pulse write_i with data_i for x (word ${word('x')}), y (word ${word('y')}), a (word ${word('a')}) and b (word ${word('b')}).`,
    ...replacementStep(constants),
    ...(precomputed
      ? [
          `Processor j needs the point 2^(${window}j)·P instead. Store these once, in order: x at address ${shared(WORD.x)}, then y at ${shared(WORD.y)}, or anything at ${shared(WORD.infinity)} for the point at infinity. Before each run, write anything to address ${shared(SHARED_WORD.handOut)} and wait for ready_o.`,
        ]
      : []),
    `Write a scalar to word ${word('k')} of ${whose}. A run uses it up.`,
    ...(koblitz
      ? [
          `This starts a converter. Wait for ready_o after ${converters === 1 ? 'each scalar' : `every ${converters} scalars, and after the last`}.`,
        ]
      : []),
    'Pulse start_i with product_i low, and wait for done_o.',
    `Read x (word ${word('x')}) and y (word ${word('y')}) of ${whose} on data_o. At the point at infinity, both are 0 and infinity_o is high.`,
    `For a field product, write words ${word('factorA')} and ${word('factorB')} of processor 0, pulse start_i with product_i high, wait for done_o and read word ${word('factorA')}.`,
  ];
}
