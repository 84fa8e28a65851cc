/** One sentence for each cycle. */
import type { Frame } from '#sim';
import { addressOf, BIT_INDEX } from '../operations';
import { READ_CYCLES } from '../plan/machine';
import { ROUTES, type OperationId } from '../plan/routes';
import type { Shape } from '../plan/shape';
import { multiplierLabel } from './lanes';
import { partialName, PASS_WORDS } from './passes';
import {
  firstSum,
  isProduct,
  positionOf,
  stepOf,
  type Activity,
  type Position,
  type Subject,
} from './position';

const OPERAND_WORDS: Readonly<Record<string, string>> = {
  ...{ k: 'the scalar k', Px: 'the point’s x', Py: 'the point’s y', e: 'the hash' },
  ...{ A: 'a', B: 'b' },
};

function narrateEnd(op: OperationId, frame: Frame): string {
  if (frame.number('refused_o')) return 'Done: the point is not on the curve, and was refused.';
  if (op === 'verify')
    return `Done: the signature is ${frame.number('verified_o') ? 'valid' : 'not valid'}.`;
  if (frame.number('infinity_o')) return 'Done: k·P is the point at infinity.';
  if (frame.number('read_i') || !frame.number('ready_o'))
    return 'The bus fetches a result from the RAM, a word a cycle.';
  return 'Done: the result has been read.';
}

function narrateRest(op: OperationId, frame: Frame): string {
  if (frame.number('running'))
    return frame.state('u_sequencer.opcode') === 'Stop'
      ? 'The last words are on their way into the RAM.'
      : 'The sequencer fetches the first instruction.';
  if (frame.number('start_i')) return 'The start signal picks the program of the operation.';
  if (frame.number('done_o')) return narrateEnd(op, frame);
  const [name] =
    Object.entries(ROUTES[op].inputs).find(
      ([, address]) => addressOf(frame, address) === frame.number('address_i'),
    ) ?? [];
  const operand = OPERAND_WORDS[name ?? ''] ?? name ?? 'an operand';
  if (frame.number('write_i')) return `The bus takes ${operand} from the host.`;
  if (!frame.number('host_stores')) return 'The core waits for its operands.';
  return `The bus stores word ${frame.number('host_word')} of ${operand} in the RAM.`;
}

function topicOf(op: OperationId, { routine: { leg } }: Position, frame: Frame): string {
  if (leg.scans) return `${op === 'verify' ? 'Bit' : 'Key bit'} ${frame.number(BIT_INDEX)}: `;
  if (leg.phase === 'Inversion') return `Inverting modulo ${leg.isModuloN ? 'n' : 'p'}: `;
  if (leg.phase === 'Check') return 'Checking the point: ';
  return leg.isModuloN ? 'Modulo n: ' : '';
}

function productClause(shape: Shape, activity: Activity): string | undefined {
  const step = stepOf(shape, activity);
  if (step === undefined) return undefined;
  const { instance, operation } = activity.slot;
  const unit = `${shape.multipliers > 1 ? '' : 'the '}${multiplierLabel(shape, instance).toLowerCase()}`;
  if (!step)
    return `for ${operation.label}, ${unit} waits for a word that is still in its pipeline`;
  const work = partialName(step) ?? 'the last carry';
  return `for ${operation.label}, ${unit} adds ${work} to column ${step.column} of ${PASS_WORDS[step.pass].formula}`;
}

function otherClause(shape: Shape, { slot, age }: Activity): string {
  const { label, kind, operands } = slot.operation;
  const word = age - READ_CYCLES;
  if (word < 0) return `the RAM reads the operands of ${label}`;
  if (isProduct(slot) && age < firstSum(shape)) return `${label} fills the multiplier’s pipeline`;
  if (isProduct(slot) || word >= shape.segments)
    return `${label} goes through the reducer into the RAM`;
  if (kind === 'copy' && operands[0].kind === 'choice')
    return `the adder picks word ${word} of ${label}, having read both sides`;
  return `the adder works on word ${word} of ${label}`;
}

export function narrate(subject: Subject, op: OperationId, frame: Frame): string {
  const position = positionOf(subject, frame);
  if (!position) return narrateRest(op, frame);
  const { shape } = subject;
  const latest = position.activities.toSorted((a, b) => a.age - b.age);
  const idle =
    position.time < 0 ? 'the scanner fetches the bit' : 'the sequencer looks at the verdict';
  const clause =
    latest.map((each) => productClause(shape, each)).find(Boolean) ??
    (latest[0] ? otherClause(shape, latest[0]) : idle);
  const topic = topicOf(op, position, frame);
  return `${topic}${topic ? clause : clause.replace(/^(for|the) /, (word) => word[0].toUpperCase() + word.slice(1))}.`;
}
