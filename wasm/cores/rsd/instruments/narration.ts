/** One sentence for each cycle. */
import { entryFor } from '#lib';
import type { Frame } from '#sim';
import { OPERATION_IDS, operationCode, READ, WRITE } from '../operations';
import type { Shape } from '../plan/shape';
import { termsOf } from '../plan/terms';
import {
  isHigh,
  iterationLabel,
  readConverterPass,
  readCorrection,
  readDividerMove,
  readInstruction,
  readIssued,
  readPipeline,
  readStep,
  readTermIndex,
  type DividerMove,
  type RunningInstruction,
  type Step,
} from './probe';

const WRITTEN: Record<string, string> = {
  [WRITE.x]: 'P_{x}, or the operand a, in plain binary: a signed-digit number without minus digits',
  [WRITE.y]: 'P_{y}, or the operand b',
  [WRITE.curveA]: 'the curve’s coefficient a',
  [WRITE.k]: 'the scalar k',
};

const DIVIDER_MOVES: Record<DividerMove['kind'], string> = {
  quarter: 'A is a multiple of 4, so the divider divides A and U by 4',
  halve: 'A is even, so the divider halves A and U',
  add: 'A is odd and 4 divides A + B, so A becomes (A + B)/4',
  subtract: 'A is odd and 4 divides A − B, so A becomes (A − B)/4',
  stop: 'A has reached 0, so the divider stops',
};

export function describeDividerMove({ kind, swap }: DividerMove): string {
  return DIVIDER_MOVES[kind] + (swap ? ', after a swap that makes A the longer one' : '');
}

function describeCorrection(correction: string, who: string): string {
  const action = correction === '− p' ? 'subtracts' : 'adds';
  return `the sum is one digit too long, so ${who} ${action} p`;
}

function describeProduct(frame: Frame, shape: Shape): string {
  const correction = readCorrection(frame, 'u_reduction.u_sum');
  if (correction) return describeCorrection(correction, 'the reduction');
  const index = readTermIndex(frame);
  if (index !== null) {
    const terms = termsOf(shape.bits);
    return `the reduction takes term ${index + 1} of ${terms.length}, ${terms[index].label}`;
  }
  const entering = readIssued(frame);
  const leaving = readPipeline(frame, shape).at(-1);
  const events = [
    entering && `${iterationLabel(entering)} enters the Karatsuba pipeline`,
    leaving && `${iterationLabel(leaving)} is added to column ${leaving.i + leaving.j}`,
  ].filter(Boolean);
  return events.join(' and ') || 'the partial products move along the Karatsuba pipeline';
}

function describeStore(frame: Frame, step: Step): string {
  const byZero = step.unit === 'divider' && isHigh(frame, 'zero_divisor');
  if (step.name === 'CompareY') {
    return byZero
      ? 'the y are equal too, so Q is doubled instead'
      : 'Q is −P, so the sum is infinity';
  }
  if (byZero) return 'the divisor was 0';
  return step.completesPoint ? 'the new Q is stored, with t as its x' : 'the result is stored';
}

function describeWork(frame: Frame, shape: Shape, step: Step): string {
  if (step.storing) return describeStore(frame, step);
  if (step.unit === 'multiplier') return describeProduct(frame, shape);
  if (step.unit === 'divider') {
    const move = readDividerMove(frame, shape);
    return move ? describeDividerMove(move) : `the divider starts from A = ${step.right} and B = p`;
  }
  const correction = readCorrection(frame, 'u_adder');
  if (correction) return describeCorrection(correction, 'the adder');
  return `the adder works on all ${shape.bits} digits at once, with no carry chain`;
}

function describeInstruction(frame: Frame, { mnemonic, word }: RunningInstruction): string {
  const high = (name: string): boolean => isHigh(frame, `u_controller.${name}`);
  const bit = `key bit ${frame.number('u_controller.bit_index_q')}`;
  const atInfinity = isHigh(frame, 'infinity_o');
  switch (mnemonic) {
    case 'INI':
      return 'INI sets Q to infinity and points at the key’s top bit';
    case 'CMP':
      if (!high('compare_counter')) return `CMP finds that ${bit} is ${Number(high('key_bit'))}`;
      return high('last_bit')
        ? `CMP finds that ${bit} is the last`
        : `CMP finds that ${bit} is not the last, and moves on to the next`;
    case 'JMP':
      return high('not_equal_q')
        ? `JMP goes to address ${word & 0xf}, because the last comparison found a difference`
        : 'JMP does not jump, because the last comparison found no difference';
    case 'WPD':
    case 'XPD':
      return `${mnemonic} ${atInfinity ? 'has nothing to do, as Q is infinity' : 'starts doubling Q'}`;
    case 'WPA':
    case 'XPA':
      return `${mnemonic} ${atInfinity ? 'copies P, as Q is infinity' : 'starts adding P to Q'}`;
    case 'FIN':
      return 'FIN ends the program';
    case 'NOP':
      return 'NOP does nothing';
  }
}

function describeHost(frame: Frame, shape: Shape): string {
  const address = frame.number('address_i');
  if (isHigh(frame, 'write_i')) {
    const word = address - frame.constant(WRITE.program);
    if (word >= 0) return `The host writes word ${word} of the program`;
    const written = entryFor(frame, address, WRITTEN);
    if (written) return `The host writes ${written}`;
    const id = OPERATION_IDS.find(
      (each) => BigInt(operationCode(frame, each)) === frame.value('data_i'),
    );
    return `The host chooses the operation, ${id}`;
  }
  if (isHigh(frame, 'start_i')) return 'The host starts the program';
  if (isHigh(frame, 'read_i'))
    return `The host asks for ${entryFor(frame, address, { [READ.x]: 'x', [READ.y]: 'y' }) ?? 'the result'} in binary`;
  const pass = readConverterPass(frame);
  if (pass !== null) {
    const negative = isHigh(frame, 'u_converter.negative_q');
    const actions: Record<string, string> = {
      Difference: 'subtracts the minus bits from the plus bits',
      Towards: negative ? 'adds p to the negative value' : 'subtracts p',
      Restore: negative ? 'adds p to the negative value' : 'leaves the value as it is',
    };
    const action = actions[pass] ?? `is in its pass ${pass}`;
    const word = `word ${frame.number('u_converter.word_q') + 1} of ${shape.bits / 32}`;
    return `The converter, the only carry chain, ${action}: ${word}`;
  }
  if (isHigh(frame, 'infinity_o')) return 'The result is the point at infinity';
  return 'The result is ready, in binary and fully reduced';
}

export function narrate(frame: Frame, shape: Shape): string {
  const step = readStep(frame);
  const instruction = readInstruction(frame);
  if (!step) {
    return `${instruction ? describeInstruction(frame, instruction) : describeHost(frame, shape)}.`;
  }
  const doubling = instruction?.mnemonic.endsWith('D');
  const purpose = step.dummy ? 'Dummy work' : doubling ? 'Doubling' : 'Adding P';
  const context = instruction ? `${purpose}, ` : 'For ';
  return `${context}${step.formula}: ${describeWork(frame, shape, step)}.`;
}
