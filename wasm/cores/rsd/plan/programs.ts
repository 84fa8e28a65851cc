/** The ready-made programs, and what each kind of program leaks. */
import type { Sources } from '#sim';
import { assemble, MNEMONICS } from './assembler';

const EXAMPLES = [
  { id: 'double-and-add', label: 'Double-and-add' },
  { id: 'balanced', label: 'Balanced: XPA, XPD' },
  { id: 'published', label: 'The paper’s 8 words' },
];

const PLAIN =
  'Nothing is hidden: an addition (WPA) lacks the product that opens a doubling (WPD), and follows only a key bit 1. Try the balanced program.';
const BALANCED =
  'XPA and XPD hide which operations are additions, as both have one shape. They do not hide the key: a bit 1 still costs a second operation, the pause after a doubling is 2 cycles for a 1 and 4 for a 0, and the length of each division depends on Q.';
const OWN =
  'In your own program, whatever changes with the key gives it away: the shape of the point operations, their number, their lengths or the pauses between them.';

export function examplesIn(sources: Sources): { id: string; label: string; text: string }[] {
  return EXAMPLES.map((example) => ({ ...example, text: sources[`cores/rsd/${example.id}.asm`] }));
}

export function isOwnProgram(program: string, sources: Sources): boolean {
  return !examplesIn(sources).some(({ text }) => text === program);
}

/** What the power and the timing of a run give away about the key. */
export function describeLeakage(program: string, sources: Sources): string {
  if (isOwnProgram(program, sources)) return OWN;
  return assemble(program).some(({ word }) => MNEMONICS[word >> 8] === 'XPA') ? BALANCED : PLAIN;
}
