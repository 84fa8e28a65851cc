/** Compiles the host's listing into bus transfers and commands. */
import { memoise } from '#base';
import {
  allowSections,
  ListingError,
  parseListing,
  sectionOf,
  spareNames,
  type Listing,
  type Section,
} from '#microcode';
import { INPUT_VARIABLES, LADDER_VARIABLES, RESULT_VARIABLES, type Opcode } from './bus';
import { fieldCommands, type FieldCommand, type Origin } from './commands';

export const LISTING = 'cores/ffcp/kp.ucode';
export const CONSTANT_ROOM = { b: 'b', spare: 0 };
const MAX_INSTRUCTIONS = 2000;

/** The ROM names each as a member of ffcp_pkg's `action_e`. */
type Action =
  | 'sendA'
  | 'sendB'
  | 'sendConstant'
  | 'receive'
  | 'command'
  | 'testInfinite'
  | 'testNegated'
  | 'nextBit'
  | 'stop';

/** One word of ffcp_host's program. A variable that is not given is the operand register. */
export interface Instruction extends Origin {
  readonly action: Action;
  readonly opcode?: Opcode;
  readonly target?: string;
  readonly operands?: readonly string[];
  readonly constant?: number;
  readonly times?: number;
}

export interface HostProgram {
  readonly listing: Listing;
  readonly setup: readonly Instruction[];
  readonly step: readonly Instruction[];
  readonly finish: readonly Instruction[];
  /** The three in a row, by address. */
  readonly instructions: readonly Instruction[];
}

function originOf({ source, label, inversion }: Origin): Origin {
  return { source, label, inversion };
}

function testAction(command: FieldCommand): Action {
  return command.target === 'infinite' ? 'testInfinite' : 'testNegated';
}

/**
 * Values live in the host's memory. One that is already in an operand register is not sent again,
 * and a result is only read back if something will need it from memory.
 */
function throughMemory(commands: FieldCommand[], results: readonly string[]): Instruction[] {
  const instructions: Instruction[] = [];
  const lastReceive = new Map<string, Instruction>();
  const needed = new Set<Instruction | undefined>();
  const held: { sendA?: string; sendB?: string } = {};

  for (const command of commands) {
    const origin = originOf(command);
    const fromMemory = (action: Action, name: string): void => {
      needed.add(lastReceive.get(name));
      instructions.push({ ...origin, action, operands: [name] });
    };
    if (command.kind === 'test') {
      fromMemory(testAction(command), command.operands[0]);
      continue;
    }
    if (command.kind === 'constant') {
      instructions.push({ ...origin, action: 'sendConstant', constant: command.value });
    } else {
      const { kind: opcode, target, times } = command;
      const [first, second] = command.operands;
      const exchange = second && (second === held.sendA || first === held.sendB);
      const [a, b] = exchange ? [second, first] : [first, second];
      if (held.sendA !== a) fromMemory('sendA', a);
      if (b && held.sendB !== b) fromMemory('sendB', (held.sendB = b));
      if (opcode !== 'copy') {
        const operands = b ? [a, b] : [a];
        instructions.push({ ...origin, action: 'command', opcode, target, operands, times });
      }
    }
    held.sendA = command.target;
    if (held.sendB === command.target) held.sendB = undefined;
    const receive: Instruction = { ...origin, action: 'receive', target: command.target };
    lastReceive.set(command.target, receive);
    instructions.push(receive);
  }
  for (const name of results) needed.add(lastReceive.get(name));
  return instructions.filter((entry) => entry.action !== 'receive' || needed.has(entry));
}

function fetchFromFile(name: string, origin: Origin): Instruction[] {
  return [
    { ...origin, action: 'command', opcode: 'copy', operands: [name] },
    { ...origin, action: 'receive', target: name },
  ];
}

/** Values live in the coprocessor's register file, so that most lines are just a command. */
function throughFile(commands: FieldCommand[]): Instruction[] {
  return commands.flatMap((command): Instruction[] => {
    const origin = originOf(command);
    const { target } = command;
    if (command.kind === 'constant') {
      return [
        { ...origin, action: 'sendConstant', constant: command.value },
        { ...origin, action: 'command', opcode: 'copy', target },
      ];
    }
    const { operands } = command;
    if (command.kind === 'test') {
      const test = { ...origin, action: testAction(command), operands };
      return [...fetchFromFile(operands[0], origin), test];
    }
    const { kind: opcode, times } = command;
    return [{ ...origin, action: 'command', opcode, target, operands, times }];
  });
}

function compile(text: string | undefined, bits: number, extended: boolean): HostProgram {
  const listing = parseListing(LISTING, text);
  const names = ['setup', 'step', 'finish'];
  allowSections(listing, names);
  spareNames([listing], CONSTANT_ROOM);
  const sections = names.map((name) => sectionOf(listing, name));
  const at = (section: number, label: string): Origin => ({
    source: sections[section].source,
    label,
  });
  const body = (section: number, results: readonly string[]): Instruction[] => {
    const commands = fieldCommands(sections[section], bits);
    return extended ? throughFile(commands) : throughMemory(commands, results);
  };
  const fillFile = INPUT_VARIABLES.flatMap((name): Instruction[] => [
    { ...at(0, `Store ${name}`), action: 'sendA', operands: [name] },
    { ...at(0, `Store ${name}`), action: 'command', opcode: 'copy', target: name },
  ]);
  const emptyFile = RESULT_VARIABLES.flatMap((name) => fetchFromFile(name, at(2, 'Fetch result')));

  // What a later section reads before assigning to it must reach memory by the end of this one.
  const carried = [
    ...LADDER_VARIABLES,
    ...RESULT_VARIABLES,
    ...sections.slice(1).flatMap((section) => readFirst(section, bits)),
  ];
  const setup = [...(extended ? fillFile : []), ...body(0, carried)];
  const step: Instruction[] = [
    ...body(1, carried),
    { ...at(1, 'Next key bit'), action: 'nextBit' },
  ];
  const finish: Instruction[] = [
    ...body(2, RESULT_VARIABLES),
    ...(extended ? emptyFile : []),
    { ...at(2, 'Stop'), action: 'stop' },
  ];
  const instructions = [...setup, ...step, ...finish];
  if (instructions.length > MAX_INSTRUCTIONS) {
    const problem = `The host holds ${MAX_INSTRUCTIONS} instructions, and this takes ${instructions.length}.`;
    throw new ListingError(problem, instructions[MAX_INSTRUCTIONS].source);
  }
  return { listing, setup, step, finish, instructions };
}

/** The names that a section reads before it assigns to them. */
function readFirst(section: Section, bits: number): string[] {
  const commands = fieldCommands(section, bits);
  return commands.flatMap((command, index) =>
    (command.kind === 'constant' ? [] : command.operands).filter(
      (name) => !commands.slice(0, index).some(({ target }) => target === name),
    ),
  );
}

const compilerFor = memoise(
  (text: string | undefined) => memoise(compile.bind(null, text)),
  ([text]) => String(text),
);

export function hostProgram(
  text: string | undefined,
  bits: number,
  extended: boolean,
): HostProgram {
  return compilerFor(text)(bits, extended);
}
