/** The block diagram. Of several multipliers it shows the first. */
import type { Block, Diagram, Wire } from '#design';
import type { Frame } from '#sim';
import { BIT_INDEX } from '../operations';
import { PASS_WORDS } from './passes';
import { multiplierScope, PC_SIGNAL, positionOf, stepOf, type Subject } from './position';

const within = (scope: string, ...names: string[]): string[] =>
  names.map((name) => `${scope}.${name}`);
const MULTIPLIER = multiplierScope(0);

function blocksOf(subject: Subject): Block[] {
  const { width, dspEach, multipliers } = subject.shape;
  const passOf = (frame: Frame): string => {
    const steps = positionOf(subject, frame)
      ?.activities.filter(({ slot }) => slot.instance === 0)
      .map((activity) => stepOf(subject.shape, activity));
    const step = steps?.find(Boolean);
    return step ? PASS_WORDS[step.pass].formula : 'idle';
  };
  return [
    {
      id: 'bus',
      label: 'Bus',
      kind: 'bus',
      shape: 'port',
      signals: ['u_bus.buffer_q', 'write_i', 'read_i'],
    },
    {
      id: 'control',
      label: 'Program',
      kind: 'control',
      shape: 'register',
      signals: [PC_SIGNAL, 'u_sequencer.opcode'],
      caption: (frame) => (frame.number('running') ? frame.state('u_sequencer.opcode') : 'stopped'),
    },
    {
      id: 'scanner',
      label: 'Scanner',
      kind: 'control',
      shape: 'register',
      signals: [BIT_INDEX, ...within('u_scanner', 'bit_q', 'swap_q')],
      caption: (frame) => `bit ${frame.number(BIT_INDEX)} is ${frame.number('u_scanner.bit_q')}`,
    },
    {
      id: 'storage',
      label: 'RAM and constants',
      kind: 'storage',
      shape: 'register',
      signals: ['a', 'b'],
    },
    {
      id: 'factors',
      label: multipliers > 1 ? `Factors, 1 of ${multipliers}` : 'Factors',
      kind: 'multiplier',
      shape: 'multiplexer',
      signals: within(MULTIPLIER, 'left_q', 'right_q', 'addend_q'),
    },
    {
      id: 'multiplier',
      label: `${width} × ${width}: ${dspEach} DSP`,
      kind: 'multiplier',
      shape: 'logic',
      signals: within(MULTIPLIER, 'partial'),
    },
    {
      id: 'columns',
      label: 'Column sum',
      kind: 'multiplier',
      shape: 'register',
      signals: within(MULTIPLIER, 'sum_q', 'result_q'),
      caption: passOf,
    },
    { id: 'adder', label: 'Adder', kind: 'adder', shape: 'logic', signals: ['sum', 'flags'] },
    {
      id: 'reducer',
      label: 'Reducer',
      kind: 'reduction',
      shape: 'register',
      signals: ['reduced', 'u_reducer.negative_q'],
    },
  ];
}

/** A tag is 0 where no word travels with it. */
function wire(from: string, to: string, ...signals: string[]): Wire {
  return { from, to, active: (frame) => signals.some((signal) => frame.number(signal) !== 0) };
}

const WIRES: readonly Wire[] = [
  wire('bus', 'storage', 'host_stores', 'host_fetches'),
  wire('control', 'storage', 'asked'),
  wire('storage', 'scanner', 'u_scanner.take_i'),
  wire('scanner', 'adder', 'u_adder.selects'),
  wire('storage', 'factors', `${MULTIPLIER}.load_i`),
  wire('storage', 'adder', 'u_adder.gives_result'),
  wire('factors', 'multiplier', `${MULTIPLIER}.step_q`),
  wire('multiplier', 'columns', `${MULTIPLIER}.is_adding`),
  { ...wire('columns', 'factors', `${MULTIPLIER}.is_closing`), feedback: true },
  wire('columns', 'reducer', `${MULTIPLIER}.tag_q`),
  wire('adder', 'reducer', 'sum_tag'),
  { ...wire('reducer', 'storage', 'reduced_tag'), feedback: true },
];

export function datapathOf(subject: Subject): Diagram {
  return { blocks: blocksOf(subject), wires: WIRES };
}
