import type { Instruments, SignalGroup } from '#design';
import { COUNTER_FORMAT } from '#lib';
import { distinctLines } from '#microcode';
import { BIT_INDEX, PHASE_SIGNAL } from '../operations';
import { ROUTES, type OperationId } from '../plan/routes';
import { datapathOf } from './diagram';
import { scheduleOf } from './lanes';
import { narrate } from './narration';
import { multiplierScope, PC_SIGNAL, positionOf, type Subject } from './position';

const LEAKAGE =
  'Neither the cycles nor the addresses depend on the key. The words do, and nothing masks them: a choice that keeps its operand draws other power than one that swaps.';

export interface PrimeInstruments extends Instruments {
  /** For the core's own views. */
  readonly subject: Subject;
}

function signalGroups(op: OperationId): SignalGroup[] {
  const scans = ROUTES[op].legs.some((leg) => leg.scans);
  const key = scans ? [BIT_INDEX, 'u_scanner.bit_q'] : [];
  const words = ['left_q', 'right_q', 'sum_q'].map((name) => `${multiplierScope(0)}.${name}`);
  return [
    { label: 'Control', signals: [PHASE_SIGNAL, 'u_sequencer.opcode', ...key] },
    { label: 'Multiplier', signals: words },
    { label: 'From and to the RAM', signals: ['a', 'b', 'reduced'] },
    { label: 'Ports', signals: ['done_o', op === 'verify' ? 'verified_o' : 'data_o'] },
  ];
}

export function instrumentsOf(subject: Subject, op: OperationId): PrimeInstruments {
  const hasKey = 'k' in ROUTES[op].inputs;
  return {
    subject,
    signals: signalGroups(op),
    formats: [COUNTER_FORMAT],
    datapath: datapathOf(subject),
    schedule: scheduleOf(subject),
    narrate: (frame) => narrate(subject, op, frame),
    operationSignal: PC_SIGNAL,
    program: {
      files: ROUTES[op].files,
      lines: (frame) =>
        distinctLines(
          positionOf(subject, frame)?.activities.map(({ slot }) => slot.operation.source) ?? [],
        ),
    },
    ...(hasKey && { leakage: LEAKAGE }),
    ...(op === 'kp' && {
      scalarBit: (frame) => (frame.state(PHASE_SIGNAL) === 'Step' ? frame.number(BIT_INDEX) : null),
    }),
  };
}
