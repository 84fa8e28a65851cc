/** From assembly text to the 16-bit words that `rsd_controller` runs. docs/cores/rsd.md has the syntax. */
import { InputError, quote } from '#base';

export const PROGRAM_WORDS = 16;

/** In the order of their opcodes. */
export const MNEMONICS = ['NOP', 'INI', 'CMP', 'JMP', 'WPA', 'WPD', 'FIN', 'XPA', 'XPD'] as const;
export type Mnemonic = (typeof MNEMONICS)[number];

/** What CMP looks at, in the order of its codes. */
const SUBJECTS = ['bit', 'last'];
const COMMENT = /(;|#|\/\/).*/;
const LABEL = /^(\w+)\s*:\s*/;
const HEX_WORD = /^(0x)?[0-9a-f]{4}$/i;

export interface Instruction {
  readonly word: number;
  /** Counted from 1. */
  readonly line: number;
}

interface Statement {
  readonly line: number;
  readonly head: string;
  readonly operands: readonly string[];
}

function refuse(line: number, problem: string): never {
  throw new InputError(`Line ${line} of the program: ${problem}.`, 'program');
}

/** Lists the statements, and the address of each label in lower case. */
function parse(text: string): { statements: Statement[]; labels: Map<string, number> } {
  const statements: Statement[] = [];
  const labels = new Map<string, number>();
  text.split(/\r\n?|\n/).forEach((whole, index) => {
    const line = index + 1;
    const code = whole.replace(COMMENT, '').trim();
    const label = LABEL.exec(code)?.[1].toLowerCase();
    if (label !== undefined) {
      if (labels.has(label)) refuse(line, `the label ${quote(label)} is already in use`);
      if (/^\d+$/.test(label) && Number(label) !== statements.length) {
        refuse(line, `this is address ${statements.length}, not ${quote(label)}`);
      }
      labels.set(label, statements.length);
    }
    const tokens = code.replace(LABEL, '').match(/[^\s,]+/g) ?? [];
    const [head, ...operands] = tokens;
    if (tokens.every((token) => HEX_WORD.test(token))) {
      statements.push(...tokens.map((word) => ({ line, head: word, operands: [] })));
    } else if (head) {
      statements.push({ line, head, operands });
    }
    if (statements.length > PROGRAM_WORDS) {
      refuse(line, `the program memory holds only ${PROGRAM_WORDS} instructions`);
    }
  });
  return { statements, labels };
}

function encodeComparison({ line, operands }: Statement): number {
  if (operands.length !== 2) refuse(line, 'CMP takes two operands, as in "CMP bit, 1"');
  const [subject, value] = operands;
  const code = /^[01]$/.test(subject) ? Number(subject) : SUBJECTS.indexOf(subject.toLowerCase());
  if (code < 0) refuse(line, `CMP looks at "bit" (or 0) or "last" (or 1), not ${quote(subject)}`);
  if (!/^[01]$/.test(value)) refuse(line, `CMP compares with 0 or 1, not ${quote(value)}`);
  return (Number(value) << 4) | code;
}

function encodeJump({ line, operands }: Statement, labels: ReadonlyMap<string, number>): number {
  if (operands.length !== 1) refuse(line, 'JMP takes one operand, a label or an address');
  const [name] = operands;
  const target = /^\d+$/.test(name) ? Number(name) : labels.get(name.toLowerCase());
  if (target === undefined) refuse(line, `there is no label ${quote(name)}`);
  if (target >= PROGRAM_WORDS) refuse(line, `there is no instruction at ${quote(name)}`);
  return target;
}

function encode(statement: Statement, labels: ReadonlyMap<string, number>): number {
  const { line, head, operands } = statement;
  if (HEX_WORD.test(head) && operands.length === 0) {
    const word = parseInt(head, 16);
    if (word >> 8 >= MNEMONICS.length) refuse(line, `the word ${head} has an unknown opcode`);
    return word;
  }
  const opcode = MNEMONICS.findIndex((mnemonic) => mnemonic === head.toUpperCase());
  if (opcode < 0) {
    refuse(line, `${quote(head)} is not an instruction. Choose from ${MNEMONICS.join(', ')}`);
  }
  const mnemonic = MNEMONICS[opcode];
  if (mnemonic === 'CMP') return (opcode << 8) | encodeComparison(statement);
  if (mnemonic === 'JMP') return (opcode << 8) | encodeJump(statement, labels);
  if (operands.length > 0) refuse(line, `${mnemonic} takes no operand`);
  return opcode << 8;
}

/** Throws an `InputError` that names the line. Whether the program ends is for the run to show. */
export function assemble(text: string): Instruction[] {
  const { statements, labels } = parse(text);
  if (statements.length === 0) refuse(1, 'there is no instruction');
  return statements.map((statement) => {
    const { line } = statement;
    const word = encode(statement, labels);
    if (MNEMONICS[word >> 8] === 'JMP' && (word & 0xf) >= statements.length) {
      refuse(line, `there is no instruction at address ${word & 0xf} to jump to`);
    }
    return { word, line };
  });
}

export function disassemble(word: number): string {
  const mnemonic = MNEMONICS[word >> 8];
  if (mnemonic === 'CMP') return `CMP ${SUBJECTS[word & 1]}, ${(word >> 4) & 1}`;
  return mnemonic === 'JMP' ? `JMP ${word & 0xf}` : mnemonic;
}
