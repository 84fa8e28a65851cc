/** The block diagrams: Fig. 6 of Ernst et al. for the coprocessor, and the host with a bare CKM. */
import type { Block, Diagram, SegmentProbe, UnitKind, Wire } from '#design';
import { hexByte, patternBits } from '#lib';
import type { Frame } from '#sim';
import type { System } from '../plan/system';
import { high, MSK, oneCycleCommand, WORD_CKM, WORDS, wordState, writes } from './activity';

type Activity = (frame: Frame) => boolean;

function block(
  id: string,
  label: string,
  [kind, shape]: [UnitKind, Block['shape']],
  signals: string[],
  caption?: Block['caption'],
): Block {
  return { id, label, kind, shape, signals, caption };
}

const wire = (from: string, to: string, active: Activity): Wire => ({ from, to, active });
const back = (from: string, to: string, active: Activity): Wire => {
  return { from, to, active, feedback: true };
};

const REGISTER: [UnitKind, Block['shape']] = ['storage', 'register'];

/** The bus, the operand registers and the one-cycle units, which every variant has. */
function frontEnd({ extended }: System, withHost: boolean): Diagram {
  const adds = (frame: Frame): boolean => oneCycleCommand(frame) === 'add';
  const squares = (frame: Frame): boolean => oneCycleCommand(frame) === 'sqr';
  const busSignals = ['bus_write_data', 'bus_read_data', 'bus_address', 'bus_write', 'bus_read'];
  const busCaption = (frame: Frame): string => {
    if (frame.number('bus_read')) return `read ${hexByte(frame, 'bus_read_data')}`;
    return frame.number('bus_write') ? `write ${hexByte(frame, 'bus_write_data')}` : 'idle';
  };
  const file = block(
    'file',
    'Register file',
    REGISTER,
    ['u_unit.stored_a', 'u_unit.stored_b', 'u_unit.destination'],
    () => '16 elements',
  );
  return {
    blocks: [
      block('bus', withHost ? 'Host' : '8-bit bus', ['bus', 'port'], busSignals, busCaption),
      ...(extended ? [file] : []),
      block('a', 'Operand A', REGISTER, ['u_unit.a_q']),
      block('b', 'Operand B', REGISTER, ['u_unit.b_q']),
      block('squarer', 'Squarer', ['squarer', 'logic'], ['u_unit.square']),
      block('adder', 'Adder', ['adder', 'logic'], ['u_unit.sum']),
    ],
    wires: [
      wire('bus', 'a', writes('a')),
      wire('bus', 'b', writes('b')),
      back('a', 'bus', high('bus_read')),
      wire('a', 'squarer', squares),
      back('squarer', 'a', squares),
      wire('a', 'adder', adds),
      wire('b', 'adder', adds),
      back('adder', 'a', adds),
      ...(extended
        ? [
            wire('file', 'a', high('u_unit.fetch_a')),
            wire('file', 'b', high('u_unit.fetch_b')),
            back('a', 'file', high('u_unit.commit')),
          ]
        : []),
    ],
  };
}

function segmentPath({ width, signals }: SegmentProbe): Diagram {
  const selects = high(`${MSK}.select`);
  const multiplies = (frame: Frame): boolean =>
    frame.number(`${MSK}.u_control.gen_stage[0].step_q`) !== 0;
  const adds = (frame: Frame): boolean => frame.number(`${MSK}.pattern`) !== 0;
  const side = (name: 'a' | 'b'): Diagram => {
    const operand = name.toUpperCase();
    const unit = `${MSK}.u_sum_${name}`;
    const choice = (frame: Frame): string =>
      selects(frame)
        ? `${frame.number(`${MSK}.load`) ? 'load' : 'add'} ${operand}_{${frame.number(`${MSK}.segment`)}}`
        : 'idle';
    const chosen = [`${unit}.segment`, `${MSK}.segment`, `${MSK}.load`];
    return {
      blocks: [
        block(`select-${name}`, 'Segment', ['control', 'multiplexer'], chosen, choice),
        block(`sum-${name}`, `Accumulator ${operand}`, REGISTER, [`${unit}.sum_q`]),
      ],
      wires: [
        wire(name, `select-${name}`, selects),
        wire(`select-${name}`, `sum-${name}`, selects),
        wire(`sum-${name}`, 'ckm', multiplies),
      ],
    };
  };
  const pattern = (frame: Frame): string =>
    adds(frame) ? patternBits(frame.number(`${MSK}.pattern`)) : 'none';
  const patternSignals = [signals.patterned, `${MSK}.pattern`];
  return join(side('a'), side('b'), {
    blocks: [
      block('ckm', `${width}-bit CKM`, ['multiplier', 'logic'], [signals.partialProduct]),
      block('pattern', 'Pattern', ['control', 'multiplexer'], patternSignals, pattern),
      block('reduce', 'Add and reduce', ['reduction', 'logic'], [signals.nextResult]),
      block('result', 'Result', REGISTER, [signals.result, `${MSK}.shift`]),
    ],
    wires: [
      wire('ckm', 'pattern', adds),
      wire('pattern', 'reduce', adds),
      wire('reduce', 'result', adds),
      back('result', 'reduce', (frame) => frame.number(signals.adding) > 1),
      back('reduce', 'a', high('product_valid')),
    ],
  });
}

function wordPath(width: number): Diagram {
  const during =
    (state: string): Activity =>
    (frame) =>
      wordState(frame) === state;
  const ckmSignals = ['product_q', 'a_q', 'b_q'].map((name) => `${WORD_CKM}.${name}`);
  return {
    blocks: [
      block('words', 'Word sums', ['adder', 'register'], [`${WORDS}.words_q`, `${WORDS}.index_q`]),
      block('ckm', `${width}-bit CKM`, ['multiplier', 'logic'], ckmSignals),
      block('partial', 'Word product', REGISTER, [`${WORDS}.partial_q`]),
      block('total', 'Whole product', REGISTER, [`${WORDS}.total_q`]),
      block('reduce', 'Reduce', ['reduction', 'logic'], ['product']),
    ],
    wires: [
      wire('a', 'words', during('Select')),
      wire('b', 'words', during('Select')),
      wire('words', 'ckm', during('Send')),
      wire('ckm', 'partial', high('gen_words.ckm_read')),
      wire('partial', 'total', during('Accumulate')),
      wire('total', 'reduce', during('Reduce')),
      back('reduce', 'a', during('Reduce')),
    ],
  };
}

function join(...parts: Diagram[]): Diagram {
  return {
    blocks: parts.flatMap(({ blocks }) => blocks),
    wires: parts.flatMap(({ wires }) => wires),
  };
}

export function datapathOf(
  system: System,
  probe: SegmentProbe | undefined,
  withHost: boolean,
): Diagram {
  const multiplier = probe ? segmentPath(probe) : wordPath(system.parameters.width);
  return join(frontEnd(system, withHost), multiplier);
}
