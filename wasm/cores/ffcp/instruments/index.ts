import type { Instruments, SegmentProbe, SignalGroup, ValueFormat } from '#design';
import { ladderPoints, patternBits } from '#lib';
import type { Frame } from '#sim';
import { keyBit } from '../operations';
import { VARIABLES } from '../plan/bus';
import { LISTING } from '../plan/program';
import type { System } from '../plan/system';
import { currentInstruction, MSK, WORD_CKM, WORDS } from './activity';
import { datapathOf } from './diagram';
import { scheduleOf } from './lanes';
import { narrate } from './narration';

const OPERANDS: SignalGroup = { label: 'Operands', signals: ['u_unit.a_q', 'u_unit.b_q'] };
const BUS: SignalGroup = {
  label: 'Bus',
  signals: ['bus_write', 'bus_write_data', 'bus_read', 'bus_read_data', 'done_o'],
};
const HOST: SignalGroup = {
  label: 'Host',
  signals: ['u_host.bit_q', 'u_host.swap_q', 'u_host.action_q', 'u_unit.working_o'],
};

const FORMATS: readonly ValueFormat[] = [
  {
    id: 'pattern',
    label: 'Pattern',
    appliesTo: (signal) => /\.pattern(_[idoq])?$/.test(signal),
    format: (value) => patternBits(Number(value)),
  },
  {
    id: 'count',
    label: 'Count',
    appliesTo: (signal) => /^u_profiler\..*_q$|\.(bit|byte|pc|step|index)_q$/.test(signal),
    format: (value) => String(value),
  },
];

function multiplierSignals(probe: SegmentProbe | undefined): SignalGroup {
  if (!probe) {
    const ckm = ['a_q', 'b_q', 'product_q'].map((name) => `${WORD_CKM}.${name}`);
    return { label: 'Words', signals: [`${WORDS}.state_q`, ...ckm, `${WORDS}.total_q`] };
  }
  const { accumulatorA, accumulatorB, partialProduct, result } = probe.signals;
  return {
    label: 'Multiplier',
    signals: [
      `${MSK}.segment`,
      accumulatorA,
      accumulatorB,
      partialProduct,
      `${MSK}.pattern`,
      `${MSK}.shift`,
      result,
    ],
  };
}

function signalsOf(op: string, probe: SegmentProbe | undefined): SignalGroup[] {
  if (op === 'kp') return [HOST, OPERANDS, BUS, multiplierSignals(probe)];
  if (op === 'mul') return [multiplierSignals(probe), OPERANDS, BUS];
  const unit = op === 'add' ? 'u_unit.sum' : 'u_unit.square';
  return [OPERANDS, { label: 'Result', signals: [unit, 'u_unit.commit'] }, BUS];
}

/** The four coordinates belong together only between steps. */
function pointsOf(system: System, frame: Frame): ReturnType<typeof ladderPoints> | null {
  const { setup, instructions } = system.program();
  const address = frame.number('u_host.pc_q');
  const betweenSteps = address === setup.length || instructions[address].action === 'nextBit';
  if (!frame.number('running') || !frame.number('bus_ready') || !betweenSteps) return null;
  const store = system.extended ? 'u_unit.gen_file.u_file.registers_q' : 'u_host.u_memory.words_q';
  const [X1, Z1, X2, Z2, x, y] = ['X1', 'Z1', 'X2', 'Z2', 'x', 'y'].map((name) =>
    frame.value(`${store}[${VARIABLES.indexOf(name)}]`),
  );
  return ladderPoints(system.curve, { x, y }, [
    [X1, Z1],
    [X2, Z2],
  ]);
}

export function instrumentsOf(system: System, op: string): Instruments {
  const { multiplier } = system;
  const probe = multiplier.kind === 'segments' ? multiplier.msk.probe(MSK) : undefined;
  const shared: Instruments = {
    signals: signalsOf(op, probe),
    formats: FORMATS,
    datapath: datapathOf(system, probe, op === 'kp'),
    schedule: scheduleOf(system, probe),
    segmentMultiplier: op === 'mul' || op === 'kp' ? probe : undefined,
    narrate: (frame) => narrate(system, probe, frame),
    operationSignal: 'u_unit.commit',
  };
  if (op === 'mul') {
    return { ...shared, operationSignal: probe?.signals.adding ?? `${WORDS}.index_q` };
  }
  if (op !== 'kp') return shared;
  return {
    ...shared,
    operationSignal: 'u_host.pc_q',
    scalarBit: (frame) => keyBit(system, frame),
    points: (frame) => pointsOf(system, frame),
    program: {
      files: [LISTING],
      lines(frame) {
        const instruction = currentInstruction(system, frame);
        return instruction ? [instruction.source] : [];
      },
    },
  };
}
