/** One sentence for each cycle, made from the signals. */
import { entryFor } from '#lib';
import { readyAt } from '#microcode';
import type { Frame } from '#sim';
import { leaderOf } from '../operations';
import { indices, partnersOf, type Architecture } from '../parameters';
import { SHARED_UNITS, SHARED_WORD, WORD } from '../plan/bus';
import type { Program } from '../plan/program';
import { portUsers } from '../plan/rom';
import { digitInStage, operationLabel, productIn, shortOperationAt } from './lanes';
import {
  basisChange,
  combinerSignal,
  converterPass,
  converterSignal,
  copiedCoordinate,
  flagOf,
  multiplierSignal,
  positionOf,
  processorSignal,
  remainingSignal,
  routineName,
  tableSignal,
  type Position,
} from './signals';

const WORD_NAMES: Readonly<Record<string, string>> = {
  [WORD.k]: 'the scalar',
  [WORD.x]: 'x of the base point',
  [WORD.y]: 'y of the base point',
  [WORD.a]: 'the curve’s a',
  [WORD.b]: 'the curve’s b',
  [WORD.factorA]: 'the factor a',
  [WORD.factorB]: 'the factor b',
};

function sharedUnitSentence(fap: Architecture, frame: Frame, word: number): string {
  if (word === frame.constant(SHARED_WORD.toNormal))
    return 'The host gives the basis converter an operand.';
  if (word === frame.constant(SHARED_WORD.toPolynomial))
    return 'The host gives the basis converter a result.';
  if (word === frame.constant(SHARED_WORD.handOut))
    return 'The host has the table hand out its points.';
  const processor = frame.number(tableSignal('entry_q')) >> 1;
  return `The host fills the table with 2^{${processor * fap.window}}·P, precomputed once for this fixed base point.`;
}

function tableSentence(fap: Architecture, frame: Frame): string | undefined {
  if (!fap.precomputed || !frame.number(tableSignal('busy_o'))) return undefined;
  const processor = frame.number(tableSignal('entry_q')) >> 1;
  return `The table gives processor ${processor} the point 2^{${processor * fap.window}}·P.`;
}

function basisSentence(fap: Architecture, frame: Frame): string | undefined {
  const change = basisChange(fap, frame);
  if (change) {
    const subject = change.to === 'normal' ? 'An operand' : 'A result';
    return `${subject} changes to ${change.to} basis, with one squaring for each bit: step ${change.step} of ${fap.bits}.`;
  }
  const isRead = frame.number('at_converter') && !frame.number('write_i');
  if (!isRead) return undefined;
  return `The host reads the ${frame.number('done_o') ? 'result in polynomial' : 'operand in normal'} basis.`;
}

function hostSentence(fap: Architecture, frame: Frame): string | undefined {
  if (frame.number('start_i')) return 'The host pulses start.';
  if (!frame.number('write_i')) return undefined;
  const address = frame.number('address_i');
  const [processor, word] = [address >> 3, address & 7];
  if (processor === frame.constant(SHARED_UNITS)) return sharedUnitSentence(fap, frame, word);
  if (word === frame.constant(WORD.k)) {
    return `The host writes the scalar${fap.scalars > 1 ? ` of processor ${processor}` : ''}${fap.koblitz ? ', which starts a converter' : ''}.`;
  }
  return `The host writes ${entryFor(frame, word, WORD_NAMES)}, in normal basis.`;
}

function converterSentence(fap: Architecture, frame: Frame): string | undefined {
  const converters = indices(fap.koblitz ? fap.converters : 0);
  const converter = converters.find((each) => frame.number(converterSignal(each, 'busy_o')));
  if (converter === undefined) return undefined;
  const read = (name: string): number => frame.number(converterSignal(converter, name));
  const subject = converters.length > 1 ? `Converter ${converter}` : 'The converter';
  const pass = converterPass(frame, converter);
  if (pass === 'idle') return `${subject} hands over its last digit.`;
  if (pass === 'reduce') {
    return `${subject} divides k by τ and keeps remainder ${read('position_q')}, a ${read('nonzero')}. Since τ^{${fap.bits}} acts as 1, these fold back and halve the length.`;
  }
  const digit = read('negative') ? '−1' : String(read('nonzero'));
  return `${subject} finds digit ${read('position_q')} of the τ-adic non-adjacent form (τ-NAF): ${digit}.`;
}

function purposeOf(fap: Architecture, frame: Frame, processor: number, name: string): string {
  const sign = flagOf(frame, processor, 'choice') ? '−P' : 'P';
  const maps = frame.number(processorSignal(processor, 'gap'));
  const bit = frame.number(remainingSignal(fap, processor));
  const purposes: Record<string, string> = {
    idle: 'waits',
    start: fap.koblitz ? 'prepares −P' : 'sets up the ladder',
    step: `does the ladder step for key bit ${bit}, a ${Number(flagOf(frame, processor, 'last_bit'))}`,
    recover: 'recovers y from the ladder’s two points',
    negate: sign === 'P' ? 'keeps its result' : 'takes −P, as (k + 1)·P is infinity',
    first: `starts its sum at ${sign}`,
    add: `adds ${sign} to its sum`,
    double: `doubles, as its sum was ${sign} itself`,
    frobenius: `applies τ^{${maps}}, a rotation`,
    invert: 'inverts Z',
    affine: 'converts to affine coordinates',
    take: 'takes its partner’s point, its own being infinity',
    compare: 'compares its point with its partner’s',
    tangent: 'takes the tangent, as the two points are equal',
    chord: 'adds its partner’s point',
  };
  return purposes[name] ?? `runs the routine ${name}`;
}

/** No F-block has work: a product is about to start, or the next operation needs the last one. */
function betweenProducts({ routine, cycle }: Position): string {
  const { reader, writer } = portUsers(routine, cycle);
  if (reader) return `a multiplier loads the factors of ${reader.operation.label}`;
  if (writer) return `the storage takes ${writer.operation.label}`;
  const pending = routine.schedule.slots.find(
    (slot) => slot.start < cycle && cycle < readyAt(slot),
  );
  return pending?.operation.kind === 'multiply'
    ? `it waits for ${pending.operation.label} to leave the pipeline`
    : 'the controller reads the outcome of a test';
}

function activityOf(
  fap: Architecture,
  frame: Frame,
  processor: number,
  position: Position,
): string {
  if (position.cycle < 0) return 'it fetches the first instruction';
  const short = shortOperationAt(position);
  if (short) {
    const label = operationLabel(frame, processor, short);
    const { kind } = short.operation;
    if (kind === 'test') return `it tests whether ${label.replace(/^.* = \((.*)\)$/, '$1')}`;
    return kind === 'copy'
      ? `it sets ${label}`
      : `the ${kind === 'add' ? 'adder' : 'squarer'} computes ${label}`;
  }
  const busy = indices(fap.multipliers).filter((unit) => productIn(fap, position, unit, 0));
  if (busy.length === 0) return betweenProducts(position);
  const labels = busy.map((unit) => productIn(fap, position, unit, 0)!.operation.label);
  if (busy.length > 1) return `${busy.length} multipliers work, on ${labels.join(', ')}`;
  const left = frame.number(multiplierSignal(processor, busy[0], 'steps_left_q'));
  return `${labels[0]} is at step ${fap.steps - left + 1} of ${fap.steps}`;
}

function transferSentence(fap: Architecture, frame: Frame): string | undefined {
  for (const processor of indices(fap.processors)) {
    const partners = partnersOf(fap, processor);
    const coordinate = partners.length > 0 && copiedCoordinate(frame, processor);
    if (!coordinate) continue;
    const partner = partners[frame.number(combinerSignal(processor, 'level_q'))];
    return flagOf(frame, partner, 'infinity')
      ? `Processor ${partner} tells processor ${processor} that its part is the point at infinity.`
      : `Processor ${partner} hands ${coordinate} of its point to processor ${processor}.`;
  }
  return undefined;
}

function processorSentence(fap: Architecture, program: Program, frame: Frame): string | undefined {
  const leader = leaderOf(fap, frame);
  const busy = indices(fap.processors).filter((each) => routineName(frame, each) !== 'idle');
  const processor = busy.includes(leader) ? leader : busy[0];
  const position = processor === undefined ? undefined : positionOf(frame, program, processor);
  if (!position) return undefined;
  const purpose = purposeOf(fap, frame, processor, position.routine.name);
  const activity = activityOf(fap, frame, processor, position);
  if (fap.processors === 1) return `The processor ${purpose}: ${activity}.`;
  return `Processor ${processor} ${purpose}: ${activity}.`;
}

const DONE = 'The result is ready, and the host reads it in normal basis.';

export function narrateKp(fap: Architecture, program: Program, frame: Frame): string {
  return (
    hostSentence(fap, frame) ??
    converterSentence(fap, frame) ??
    tableSentence(fap, frame) ??
    basisSentence(fap, frame) ??
    (frame.number('done_o') ? DONE : undefined) ??
    transferSentence(fap, frame) ??
    processorSentence(fap, program, frame) ??
    'The processors have finished, and the combining tree passes their points on.'
  );
}

export function narrateMul(fap: Architecture, frame: Frame): string {
  if (frame.number('start_i')) return 'The multiplier loads both factors from the storage.';
  const [entering, leaving] = [0, fap.stages - 1].map((stage) => digitInStage(fap, frame, stage));
  const blocks = fap.digit === 1 ? 'The F-block works' : `${fap.digit} F-blocks work`;
  if (entering) {
    return `${blocks} on ${entering} of the product, and both factors rotate by ${fap.digit} for the next step.`;
  }
  if (leaving) return `The pipeline drains: the product register takes ${leaving}.`;
  const outside = hostSentence(fap, frame) ?? basisSentence(fap, frame);
  return outside ?? (frame.number('done_o') ? DONE : 'The pipeline drains.');
}
