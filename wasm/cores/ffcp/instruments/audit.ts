/** Sets the coprocessor's results, one by one, beside the listing worked out in the reference arithmetic. */
import type { Audit, Inputs, Pass, Step } from '#design';
import { sectionOf } from '#microcode';
import { LiveFrame, type Run } from '#sim';
import { loadedConstants } from '../operations';
import { fieldCommands } from '../plan/commands';
import { LISTING } from '../plan/program';
import type { System } from '../plan/system';
import { oneCycleCommand } from './activity';

const UNIT_NAMES = { mul: 'multiplier', add: 'adder', sqr: 'squarer' };

/** Every sum, square and product that was stored, in order. */
function resultsOf(run: Run): Pick<Step, 'cycle' | 'actual'>[] {
  const results: Pick<Step, 'cycle' | 'actual'>[] = [];
  run.replay(0, run.totalCycles, (cycle) => {
    const frame = new LiveFrame(run.model);
    if (frame.number('u_unit.commit') && oneCycleCommand(frame) !== 'copy')
      results.push({ cycle, actual: frame.value('u_unit.result') });
  });
  return results;
}

function exchangePoints(values: Map<string, bigint>): void {
  for (const name of ['X', 'Z']) {
    const [first, second] = [1, 2].map((point) => values.get(name + point) ?? 0n);
    values.set(`${name}1`, second).set(`${name}2`, first);
  }
}

export function auditOf(system: System, run: Run, { k, point }: Inputs): Audit {
  const { field, b } = system.curve;
  const { listing } = system.program();
  const values = new Map(Object.entries({ ...point, b: loadedConstants(system).b?.value ?? b }));
  const results = resultsOf(run);
  let taken = 0;

  function passOf(section: string): Pass {
    const pass: Pass = {
      section,
      start: results[taken - 1]?.cycle ?? 0,
      entry: new Map(values),
      steps: [],
    };
    for (const command of fieldCommands(sectionOf(listing, section), field.bits)) {
      const { source, label, target } = command;
      const read = (names: readonly string[]): bigint[] =>
        names.map((name) => values.get(name) ?? 0n);
      if (command.kind === 'constant') values.set(target, BigInt(command.value));
      else if (command.kind === 'copy') values.set(target, read(command.operands)[0]);
      else if (command.kind !== 'test') {
        for (let left = command.times; left > 0 && taken < results.length; left--) {
          const operands = read(command.operands);
          const expected = field[command.kind](operands[0], operands[1]);
          pass.steps.push({
            ...results[taken++],
            source,
            unit: UNIT_NAMES[command.kind],
            label,
            target,
            operands,
            expected,
          });
          values.set(target, expected);
        }
      }
    }
    return pass;
  }

  const passes = [passOf('setup')];
  for (const bit of k[0].toString(2).padStart(field.bits, '0')) {
    if (bit === '1') exchangePoints(values);
    passes.push(passOf('step'));
    if (bit === '1') exchangePoints(values);
  }
  passes.push(passOf('finish'));
  return {
    field,
    passes,
    listings: { files: [LISTING], closing: ['finish'], results: ['Qx', 'Qy'], b: ['b', b] },
  };
}
