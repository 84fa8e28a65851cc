import type { SegmentProbe } from '#design';
import { entryFor, hexByte, narrateSegments } from '#lib';
import { formatName } from '#microcode';
import type { Frame } from '#sim';
import { ADDRESS } from '../plan/bus';
import type { Instruction } from '../plan/program';
import type { System } from '../plan/system';
import { currentInstruction, oneCycleCommand, WORDS, wordState, writes } from './activity';

const ONE_CYCLE_COMMANDS = {
  add: 'A + B is one layer of XOR gates, so the sum replaces operand A in a single cycle',
  sqr: 'Squaring only spreads the bits of A and reduces them, so A^{2} replaces it in a single cycle',
  copy: 'The value passes unchanged between operand A and the register file',
  mul: null,
};

/** Without a coprocessor, the same commands stand in for software. */
const SOFTWARE_COMMANDS = {
  ...ONE_CYCLE_COMMANDS,
  add: 'The host adds A and B itself, which is counted as one cycle',
  sqr: 'The host squares A itself, which is counted as one cycle',
};

const MEMORY_NAMES: Record<string, string> = {
  [ADDRESS.scalar]: 'the scalar k',
  [ADDRESS.x]: 'x',
  [ADDRESS.y]: 'y',
  [ADDRESS.curveB]: 'the curve constant b',
};

function narrateWords({ parameters }: System, frame: Frame): string | null {
  switch (wordState(frame)) {
    case 'Idle':
      return frame.number('multiply') ? 'The host starts a product, word by word' : null;
    case 'Select':
      return frame.number(`${WORDS}.state_d`) === frame.number(`${WORDS}.state_q`)
        ? 'The host skips a word product that holds only padding'
        : 'The host adds up the words for the next product of the Karatsuba recursion';
    case 'Send': {
      const operand = frame.number('gen_words.ckm_address') ? 'B' : 'A';
      return `A byte of the word from ${operand} crosses the bus to the multiplier`;
    }
    case 'Start':
    case 'Collect':
      return frame.number('computing')
        ? `The hardware multiplies two ${parameters.width}-bit words`
        : 'A byte of the word product crosses the bus back to the host';
    case 'Accumulate':
      return 'The host adds the word product wherever the recursion needs it';
    case 'Reduce':
      return 'The host reduces the whole product by the field polynomial';
    default:
      return `The host's multiplication is in the state ${wordState(frame)}`;
  }
}

function narrateHost(system: System, instruction: Instruction, frame: Frame): string {
  const { action, target = '', operands = [], constant } = instruction;
  const byte = `byte ${frame.number('u_host.byte_q') + 1} of ${system.bytes}`;
  const operand = formatName(operands[0] ?? '');
  switch (action) {
    case 'sendA':
    case 'sendB':
      return `The host sends ${operand} to operand ${action.at(-1)}, ${byte}`;
    case 'sendConstant':
      return `The host sends the constant ${constant} to operand A, ${byte}`;
    case 'receive':
      return `The host reads ${formatName(target)} back into its memory, ${byte}`;
    case 'command':
      return frame.number('u_host.byte_q') === 0
        ? 'The host sends the opcode and the destination'
        : 'The host names the two source registers, and the operands load from them';
    case 'testInfinite':
    case 'testNegated':
      return `The host tests whether ${operand} is zero, ${byte}`;
    case 'nextBit':
      return `The host is done with key bit ${frame.number('u_host.bit_q')}`;
    case 'stop':
      return "k·P is in the host's memory";
  }
}

/** What the outside world does at the pins. */
function narratePins(system: System, frame: Frame): string {
  const stored = entryFor(frame, frame.number('address_i'), MEMORY_NAMES);
  const byte = hexByte(frame, frame.number('read_i') ? 'data_o' : 'data_i');
  const length = `${system.curve.field.bits} bits take ${system.bytes} cycles on the 8-bit bus`;
  if (writes('command')(frame)) return `The command byte ${byte} arrives`;
  if (frame.number('running')) return 'The host fetches its first instruction';
  if (frame.number('start_i')) return 'The host starts its program';
  if (frame.number('write_i')) {
    if (stored) return `The byte ${byte} of ${stored} goes into the host's memory`;
    const operand = writes('a')(frame) ? 'A' : 'B';
    return `The byte ${byte} shifts into operand ${operand}${system.bytes > 1 ? `: ${length}` : ''}`;
  }
  if (frame.number('read_i')) {
    return stored
      ? `The byte ${byte} of the result's ${stored} is read from the host's memory`
      : `The byte ${byte} of the result shifts out of operand A, lowest byte first`;
  }
  return frame.number('done_o') ? 'The whole result has been read' : 'The system is idle';
}

export function narrate(system: System, probe: SegmentProbe | undefined, frame: Frame): string {
  const product = probe ? narrateSegments(probe, probe.read(frame)) : narrateWords(system, frame);
  const command = oneCycleCommand(frame);
  const instruction = currentInstruction(system, frame);
  const ending =
    probe && frame.number('product_valid') ? '; that completes A·B, which replaces operand A' : '';
  const sentence =
    product ??
    (command && (probe ? ONE_CYCLE_COMMANDS : SOFTWARE_COMMANDS)[command]) ??
    (instruction ? narrateHost(system, instruction, frame) : narratePins(system, frame));
  const formula = instruction?.label.includes(' = ') ? `${instruction.label}. ` : '';
  return `${formula}${sentence}${ending}.`;
}
