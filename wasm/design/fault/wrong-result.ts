/** What can be said of a wrong result from outside the hardware. */
import { InputError } from '#base';
import { SeededRandom, toHex } from '#math';
import { Model, Recorder, RunStopped, type Run } from '#sim';
import { randomInputs } from '../check/samples';
import type { Configuration } from '../configuration';
import type { FieldOperationId, Inputs, Outcome, Result } from '../operation';
import { resultRoles, type Handshake } from '../own/description';
import type { Fault } from './fault';
import { causeOfPoint, causeOfValue } from './usual-causes';
import { comparison, differingBits } from './words';

/** How far to look, before and after the reading, for the right value. */
const NEARBY_CYCLES = 8;
/** A cause is named only if it also holds for so many random inputs. */
const FURTHER_RUNS = 2;

export interface WrongRun {
  readonly configuration: Configuration;
  readonly model: Uint8Array;
  readonly run: Run;
  readonly outcome: Outcome;
  readonly expected: readonly Result[];
}

/** The cycles from the reading to the nearest in which the ports hold the right result. */
function rightNearby(
  run: Run,
  readIn: number,
  { does, ports }: Handshake,
  right: Result,
): number | undefined {
  const { model } = run;
  const values = 'point' in right ? [right.point?.x, right.point?.y] : [valueOf([right])];
  // An output that rests at 0 proves nothing.
  if (!values.some(Boolean)) return undefined;
  const isRight = (): boolean =>
    resultRoles(does).every(
      (role, index) => model.read(model.signal(ports[role]!)) === values[index],
    );
  const offsets: number[] = [];
  run.replay(Math.max(1, readIn - NEARBY_CYCLES), run.totalCycles, (cycle) => {
    if (isRight()) offsets.push(cycle - readIn);
  });
  for (let cycle = run.totalCycles + 1; cycle <= readIn + NEARBY_CYCLES; cycle++) {
    model.tick();
    if (isRight()) offsets.push(cycle - readIn);
  }
  run.rewind();
  return offsets.sort((a, b) => Math.abs(a) - Math.abs(b))[0];
}

function mistimed(offset: number, { ports, latency = 0 }: Handshake): string {
  const cycles = Math.abs(offset) === 1 ? 'a cycle' : `${Math.abs(offset)} cycles`;
  const [when, later] = offset > 0 ? ['early', 'later'] : ['late', 'earlier'];
  const remedy = ports.done
    ? `${ports.done} comes too ${offset > 0 ? 'soon' : when}`
    : `the latency is ${latency + offset}, not ${latency}`;
  return `It is read ${cycles} ${when}: the right value is there ${cycles} ${later}, so ${remedy}.`;
}

/** The same hardware on other inputs. Undefined if it gives no result. */
async function rerun(wrong: WrongRun, inputs: Inputs): Promise<WrongRun | undefined> {
  const { configuration, model, run } = wrong;
  const { design, operation } = configuration;
  const cycleLimit = operation.cycleLimit ?? 8 * run.totalCycles + 100;
  const pins = new Recorder(await Model.load(model), design.hardware().strobes, { cycleLimit });
  try {
    const outcome = await operation.drive(pins, inputs);
    return {
      model,
      configuration: { ...configuration, inputs },
      outcome,
      run: pins.finish(),
      expected: operation.expected(inputs),
    };
  } catch (error) {
    if (error instanceof RunStopped || error instanceof InputError) return undefined;
    throw error;
  }
}

const valueOf = ([result]: readonly Result[]): bigint => ('value' in result ? result.value : 0n);

/** @param runs the wrong one first. */
function timingCause(runs: readonly WrongRun[]): string | undefined {
  const { handshake } = runs[0].configuration.design;
  if (!handshake?.ports.clock) return undefined;
  const [offset, ...others] = runs.map(({ run, outcome, expected }) =>
    rightNearby(run, outcome.readIn!, handshake, expected[0]),
  );
  return offset && others.every((other) => other === offset)
    ? mistimed(offset, handshake)
    : undefined;
}

async function valueCause(runs: readonly WrongRun[]): Promise<string | undefined> {
  const [wrong] = runs;
  const { design, operation, inputs } = wrong.configuration;
  const field = operation.inputs.find((spec) => spec.kind === 'operand')?.field;
  if (!field) return undefined;
  const port = wrong.run.manifest.ports.find(({ name }) => name === design.handshake?.ports.result);
  return causeOfValue({
    op: operation.id as FieldOperationId,
    field,
    samples: runs.map(({ configuration, outcome }) => ({
      ...configuration.inputs,
      actual: valueOf(outcome.results),
    })),
    width: port?.width ?? field.bits,
    async resultFor(a, b) {
      const other = await rerun(wrong, { ...inputs, a, b });
      return other && valueOf(other.outcome.results);
    },
  });
}

export async function wrongResult(wrong: WrongRun): Promise<Fault> {
  const { configuration, run, outcome, expected } = wrong;
  const { operation, inputs } = configuration;
  const [[actual], [right]] = [outcome.results, expected];
  const cycle =
    outcome.readIn ?? run.phases.find(({ id }) => id === 'read')?.start ?? run.totalCycles;
  if ('point' in actual && 'point' in right) {
    const { curve } = operation.inputs.find((spec) => spec.kind === 'point')!;
    const guess = timingCause([wrong]) ?? causeOfPoint(curve, inputs, right.point, actual.point);
    return { cycle, cause: guess ?? 'The point that is read here is not k·P.' };
  }
  if ('valid' in right)
    return {
      cycle,
      cause: `The signature is ${right.valid ? 'valid, and is refused' : 'not valid, and is accepted'}.`,
    };
  const random = new SeededRandom(1);
  const runs = [wrong];
  for (let count = 0; count < FURTHER_RUNS; count++)
    runs.push(
      ...[(await rerun(wrong, randomInputs(operation.inputs, inputs, random))) ?? []].flat(),
    );
  const values = comparison(valueOf(expected), valueOf(outcome.results), operation.resultBits);
  const guess = timingCause(runs) ?? (await valueCause(runs));
  return {
    cycle,
    cause: [guess, `${differingBits(values.bits!)}.`].filter(Boolean).join(' '),
    operands: operation.inputs.flatMap((spec) =>
      spec.kind === 'operand' ? toHex(inputs[spec.name], spec.bits) : [],
    ),
    ...values,
  };
}
