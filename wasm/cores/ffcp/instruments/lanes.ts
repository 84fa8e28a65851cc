/** The schedule view: what the bus and each unit do in a cycle. */
import type { Lane, Schedule, SegmentProbe, Slot } from '#design';
import { formatName } from '#microcode';
import type { Frame } from '#sim';
import type { Instruction } from '../plan/program';
import type { System } from '../plan/system';
import { currentInstruction, oneCycleCommand, wordState, writes } from './activity';

const ONE_CYCLE_LANES: Lane[] = [
  { id: 'squarer', label: 'Squarer', kind: 'squarer' },
  { id: 'adder', label: 'Adder', kind: 'adder' },
];

function busSlot(instruction: Instruction | null, frame: Frame): Slot[] {
  const reads = frame.number('bus_read') === 1;
  if (writes('command')(frame)) return [{ lane: 'bus', label: 'Command' }];
  if (!reads && !frame.number('bus_write')) return [];
  const register = writes('b')(frame) ? 'B' : 'A';
  if (!instruction) {
    return [{ lane: 'bus', label: `${reads ? 'Read' : 'Write'} ${register}`, continues: true }];
  }
  const { operands = [], target = '', constant, source } = instruction;
  const label = reads
    ? `${formatName(target)} ← A`
    : `${register} ← ${formatName(operands[0] ?? String(constant))}`;
  return [{ lane: 'bus', label, source, continues: frame.number('u_host.byte_q') > 0 }];
}

function commandSlot(lane: string, label: string, instruction: Instruction | null): Slot {
  if (!instruction) return { lane, label };
  const { source, target, operands } = instruction;
  const produces = target ? [target] : [];
  return { lane, label: instruction.label, source, produces, consumes: operands };
}

function partialProductSlots(probe: SegmentProbe, frame: Frame): Slot[] {
  return probe.multiplying(frame).flatMap((index, stage) => {
    if (index === null || probe.steps[index].stall) return [];
    return [{ lane: `stage-${stage}`, label: probe.products[probe.steps[index].product].label }];
  });
}

function wordProductSlots(frame: Frame): Slot[] {
  const state = wordState(frame);
  if (frame.number('computing')) {
    return [{ lane: 'stage-0', label: 'Word product', continues: state !== 'Start' }];
  }
  if (!frame.number('transferring')) return [];
  return [{ lane: 'word-bus', label: state === 'Send' ? 'Words' : 'Product', continues: true }];
}

export function scheduleOf(system: System, probe: SegmentProbe | undefined): Schedule {
  const stages = probe?.stages ?? 1;
  const ckmLanes = Array.from({ length: stages }, (_, stage): Lane => {
    const naming = stages === 1 ? { label: 'CKM' } : { label: `Stage ${stage + 1}`, group: 'CKM' };
    return { id: `stage-${stage}`, kind: 'multiplier', block: 'ckm', ...naming };
  });
  const wordBus: Lane = { id: 'word-bus', label: 'Bus', kind: 'bus', block: 'words' };
  return {
    lanes: [
      { id: 'bus', label: probe ? 'Bus' : 'Host memory', kind: probe ? 'bus' : 'storage' },
      { id: 'product', label: 'Field product', kind: 'multiplier', block: 'reduce' },
      ...(probe ? [] : [wordBus]),
      ...ckmLanes,
      ...ONE_CYCLE_LANES,
    ],
    slots(frame) {
      const instruction = currentInstruction(system, frame);
      const command = oneCycleCommand(frame);
      const multiplying = frame.number('u_unit.u_decoder.multiplying_q') === 1;
      return [
        ...busSlot(instruction, frame),
        ...(multiplying || frame.number('multiply')
          ? [{ ...commandSlot('product', 'A·B', instruction), continues: multiplying }]
          : []),
        ...(probe ? partialProductSlots(probe, frame) : wordProductSlots(frame)),
        ...(command === 'sqr' ? [commandSlot('squarer', 'A^{2}', instruction)] : []),
        ...(command === 'add' ? [commandSlot('adder', 'A + B', instruction)] : []),
      ];
    },
  };
}
