/** Checks each field operation of a run on the operands that it was given. */
import type { Audit, Instruments, Step } from '#design';
import type { Field } from '#math';
import { LiveFrame, type Run } from '#sim';
import { integerOf } from './digits';
import { readDigits, readStep } from './probe';

const FUNCTIONS = { Add: 'add', Subtract: 'sub', Multiply: 'mul', Divide: 'div' } as const;

export function auditOf(field: Field, program: Instruments['program'], run: Run): Audit {
  const steps: Step[] = [];
  let operands: bigint[] = [];
  run.replay(0, run.totalCycles, (cycle) => {
    const frame = new LiveFrame(run.model);
    if (!frame.number('issue') && !frame.number('store')) return;
    const step = readStep(frame)!;
    const residue = (signal: string): bigint =>
      field.add(integerOf(readDigits(frame, signal, field.bits)), 0n);
    if (step.starting) operands = ['left', 'right'].map(residue);
    const operation = FUNCTIONS[frame.state('unit_function') as keyof typeof FUNCTIONS];
    // A division by zero only tells the sequencer of a special case.
    if (!step.storing || (operation === 'div' && operands[1] === 0n)) return;
    steps.push({
      ...{ cycle, operands, unit: step.unit, label: step.formula },
      source: program?.lines(frame).at(-1),
      expected: field[operation](operands[0], operands[1]),
      actual: residue('result'),
    });
  });
  return { field, passes: [{ section: 'program', start: 0, entry: new Map(), steps }] };
}
