/** The block diagram: inside the processor if there is one, and between them if there are several. */
import type { Block, Diagram, UnitKind, Wire } from '#design';
import type { Frame } from '#sim';
import { indices, partnersOf, type Architecture } from '../parameters';
import type { Program } from '../plan/program';
import { routineLabel, shortOperationAt } from './lanes';
import {
  basisChange,
  basisSignal,
  combinerSignal,
  converterPass,
  converterSignal,
  copiedCoordinate,
  isStepping,
  keySignal,
  multiplierSignal,
  positionOf,
  processorSignal,
  remainingSignal,
  routineName,
  routineSignal,
  stackSignal,
  storageSignal,
  tableSignal,
} from './signals';

type Test = (frame: Frame) => boolean;

const high =
  (signal: string): Test =>
  (frame) =>
    frame.number(signal) !== 0;
const readsResult: Test = (frame) => high('done_o')(frame) && !high('shared')(frame);
const wire = (from: string, to: string, active: Test): Wire => ({ from, to, active });

function block(
  id: string,
  label: string,
  kind: UnitKind,
  shape: Block['shape'],
  signals: string[],
  caption?: Block['caption'],
): Block {
  return { id, label, kind, shape, signals, caption };
}

const workingWhile = (active: Test, unit: Block): Block => ({ ...unit, active });

const HOST = block('host', 'Host writes', 'bus', 'port', ['data_i', 'address_i', 'write_i']);
const RESULT = block('result', 'Host reads', 'bus', 'port', ['data_o', 'infinity_o', 'done_o']);

/** The host carries each element to this unit and away from it, on the way in and out. */
function basisParts(fap: Architecture): Diagram {
  const signals = ['result_o', 'polynomial_q', 'normal_q', 'steps_left_q'].map(basisSignal);
  const caption = (frame: Frame): string => {
    const change = basisChange(fap, frame);
    return change ? `to ${change.to}` : 'idle';
  };
  const unit = block('basis', 'Basis converter', 'bus', 'register', signals, caption);
  return {
    blocks: [workingWhile(high(basisSignal('busy_o')), unit)],
    wires: [
      wire('host', 'basis', high(basisSignal('start_i'))),
      wire(
        'basis',
        'result',
        (frame) => high('at_converter')(frame) && high('ready_o')(frame) && !high('write_i')(frame),
      ),
    ],
  };
}

function tableParts(fap: Architecture): Diagram {
  const signals = ['entry_q', 'stored_data'].map(tableSignal);
  const gives =
    (processor: number): Test =>
    (frame) =>
      high(tableSignal('busy_o'))(frame) && frame.number(tableSignal('entry_q')) >> 1 === processor;
  return {
    blocks: [block('points', 'Precomputed points', 'storage', 'register', signals)],
    wires: [
      wire('host', 'points', high(tableSignal('append'))),
      ...indices(fap.processors).map((each) => wire('points', `processor-${each}`, gives(each))),
    ],
  };
}

function converterParts(fap: Architecture): Diagram {
  const converters = indices(fap.koblitz ? fap.converters : 0);
  return {
    blocks: converters.map((converter) => {
      const signal = (name: string): string => converterSignal(converter, name);
      const label = converters.length === 1 ? 'τ-NAF converter' : `Converter ${converter}`;
      const signals = ['pass_q', 'position_q', 'low_q', 'nonzero_o', 'negative_o'].map(signal);
      return workingWhile(
        high(signal('busy_o')),
        block(`converter-${converter}`, label, 'reduction', 'register', signals, (frame) => {
          const pass = converterPass(frame, converter);
          return pass === 'idle' ? pass : `${pass} ${frame.number(signal('position_q'))}`;
        }),
      );
    }),
    wires: converters.map((converter) =>
      wire('host', `converter-${converter}`, high(converterSignal(converter, 'start_i'))),
    ),
  };
}

/** A processor's part of the scalar, and its way to the block `reader`. */
function shareParts(fap: Architecture, processor: number, reader: string): Diagram {
  const id = `share-${processor}`;
  const remaining = remainingSignal(fap, processor);
  const name = fap.koblitz ? 'Digit stack' : 'Key register';
  const signals = fap.koblitz
    ? [remaining, stackSignal(processor, 'negative_o'), stackSignal(processor, 'gap_o')]
    : [keySignal(processor, 'key_q'), remaining];
  const caption = (frame: Frame): string => {
    const count = frame.number(remaining);
    return `${count} ${fap.koblitz ? 'digit' : 'bit'}${count === 1 ? '' : 's'}`;
  };
  return {
    blocks: [
      block(
        id,
        fap.processors === 1 ? name : `${name} ${processor}`,
        'storage',
        'register',
        signals,
        caption,
      ),
    ],
    wires: [
      fap.koblitz
        ? wire(
            `converter-${processor % fap.converters}`,
            id,
            high(stackSignal(processor, 'push_i')),
          )
        : wire('host', id, high(keySignal(processor, 'write_i'))),
      wire(id, reader, (frame) => isStepping(frame, processor)),
    ],
  };
}

const routineCaption =
  (processor: number) =>
  (frame: Frame): string =>
    routineLabel(frame, processor, routineName(frame, processor));

const own = (name: string): string => processorSignal(0, name);
const sourceIs =
  (name: string): Test =>
  (frame) =>
    frame.state(own('source')) === name;

function multiplierParts(fap: Architecture, unit: number): Diagram {
  const id = `multiplier-${unit}`;
  const signal = (name: string): string => multiplierSignal(0, unit, name);
  const signals = ['product_q', 'x_q', 'y_q', 'digit', 'steps_left_q'].map(signal);
  return {
    blocks: [
      workingWhile(
        high(signal('busy_o')),
        block(
          id,
          fap.multipliers === 1 ? 'Multiplier' : `Multiplier ${unit}`,
          'multiplier',
          'register',
          signals,
          (frame) => {
            const left = frame.number(signal('steps_left_q'));
            if (left > 0) return `step ${fap.steps - left + 1} of ${fap.steps}`;
            return high(signal('busy_o'))(frame) ? 'last stages' : 'idle';
          },
        ),
      ),
    ],
    wires: [
      wire('storage', id, high(signal('start_i'))),
      wire(id, 'write-port', sourceIs(`FromProduct${unit}`)),
    ],
  };
}

function writtenFrom(frame: Frame): string {
  const source = frame.state(own('source'));
  if (source === 'NoWrite') return frame.number(own('write')) ? 'host' : 'nothing';
  return source.replace('FromProduct', 'multiplier ').replace('From', '').toLowerCase();
}

function insideProcessor(fap: Architecture, program: Program): Diagram[] {
  const { variables } = program;
  const rotates: Test = (frame) => {
    const position = positionOf(frame, program, 0);
    const { kind, operands } = (position && shortOperationAt(position)?.operation) ?? {};
    return (kind === 'square' || kind === 'copy') && operands![0].kind !== 'constant';
  };
  const tests: Test = (frame) => frame.state(own('action')).startsWith('Test');
  const reads: Test = (frame) =>
    frame.state(own('action')) !== 'NoAction' || sourceIs('FromAdder')(frame) || rotates(frame);
  const wordName = (frame: Frame, port: string): string => {
    const address = frame.number(own(port));
    return variables[address] ?? `word ${address}`;
  };
  const storageCaption = (frame: Frame): string =>
    reads(frame) ? `${wordName(frame, 'address_a')}, ${wordName(frame, 'address_b')}` : 'not read';
  const blocks = [
    block(
      'control',
      'Control and ROM',
      'control',
      'register',
      [routineSignal(0), own('u_sequencer.pc_q'), own('action')],
      routineCaption(0),
    ),
    block(
      'storage',
      'Storage',
      'storage',
      'register',
      ['operand_a', 'operand_b', 'address_a', 'address_b'].map(own),
      storageCaption,
    ),
    block('adder', 'Adder', 'adder', 'logic', [own('sum')]),
    block('squarer', 'Squarer', 'squarer', 'logic', [own('power'), own('shift')]),
    block('zero', 'Zero test', 'control', 'register', [own('first_zero_q'), own('second_zero_q')]),
    block(
      'write-port',
      'Write port',
      'bus',
      'multiplexer',
      ['write_data', 'source', 'write_address'].map(own),
      writtenFrom,
    ),
  ];
  const wires = [
    wire('control', 'storage', reads),
    wire('storage', 'adder', sourceIs('FromAdder')),
    wire('storage', 'squarer', rotates),
    wire('storage', 'zero', tests),
    wire('storage', 'result', readsResult),
    wire('adder', 'write-port', sourceIs('FromAdder')),
    wire('squarer', 'write-port', sourceIs('FromSquarer')),
    wire('host', 'write-port', (frame) => writtenFrom(frame) === 'host'),
    { ...wire('write-port', 'storage', high(own('write'))), feedback: true },
    { ...wire('zero', 'control', tests), feedback: true },
  ];
  return [
    shareParts(fap, 0, 'control'),
    { blocks, wires },
    ...indices(fap.multipliers).map((unit) => multiplierParts(fap, unit)),
  ];
}

function betweenProcessors(fap: Architecture): Diagram[] {
  return indices(fap.processors).flatMap((processor) => {
    const id = `processor-${processor}`;
    const signals = [
      routineSignal(processor),
      storageSignal(processor, 0),
      storageSignal(processor, 1),
    ];
    const handovers = partnersOf(fap, processor).map((partner, level) =>
      wire(
        `processor-${partner}`,
        id,
        (frame) =>
          Boolean(copiedCoordinate(frame, processor)) &&
          frame.number(combinerSignal(processor, 'level_q')) === level,
      ),
    );
    const read: Test = (frame) => high('done_o')(frame) && frame.number('processor') === processor;
    return [
      shareParts(fap, processor, id),
      {
        blocks: [
          workingWhile(
            high(routineSignal(processor)),
            block(
              id,
              `Processor ${processor}`,
              'multiplier',
              'register',
              signals,
              routineCaption(processor),
            ),
          ),
        ],
        wires: [...handovers, ...(processor < fap.scalars ? [wire(id, 'result', read)] : [])],
      },
    ];
  });
}

export function kpDiagram(fap: Architecture, program: Program): Diagram {
  const parts = [
    converterParts(fap),
    ...(fap.processors === 1 ? insideProcessor(fap, program) : betweenProcessors(fap)),
    ...(fap.precomputed ? [tableParts(fap)] : []),
    basisParts(fap),
  ];
  return {
    blocks: [HOST, ...parts.flatMap(({ blocks }) => blocks), RESULT],
    wires: parts.flatMap(({ wires }) => wires),
  };
}

/** The Massey-Omura multiplier from within. */
export function mulDiagram(fap: Architecture): Diagram {
  const { digit, stages } = fap;
  const basis = basisParts(fap);
  const signal = (name: string): string => multiplierSignal(0, 0, name);
  const working =
    (stage: number): Test =>
    (frame) =>
      ((frame.number(signal('active_q')) >> stage) & 1) === 1;
  const factors = ['x', 'y'];
  return {
    blocks: [
      HOST,
      block('storage', 'Storage', 'storage', 'register', [own('operand_a'), own('operand_b')]),
      ...factors.map((name) =>
        block(name, `Rotating ${name}`, 'storage', 'register', [signal(`${name}_q`)]),
      ),
      block('multiplier-0', digit === 1 ? 'F-block' : `${digit} F-blocks`, 'multiplier', 'logic', [
        signal('digit'),
      ]),
      block('product', 'Product register', 'storage', 'register', [signal('product_q')]),
      ...basis.blocks,
      RESULT,
    ],
    wires: [
      wire('host', 'storage', high('host_write')),
      ...factors.flatMap((name) => [
        wire('storage', name, high(signal('start_i'))),
        wire(name, 'multiplier-0', working(0)),
      ]),
      wire('multiplier-0', 'product', working(stages - 1)),
      wire('product', 'result', readsResult),
      ...basis.wires,
    ],
  };
}
