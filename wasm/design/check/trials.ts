/** Tries a design on the edge cases and on random inputs, up to the first failure. */
import { InputError } from '#base';
import { SimulationError } from '#sim';
import type { Configuration } from '../configuration';
import { inputSettings } from '../inputs';
import type { Inputs } from '../operation';
import { simulate } from '../simulate';
import { Cases, type Status } from './random-cases';
import { shrink } from './shrink';

/** A count, not a time, so that every machine finds the same input. */
const SHRINKING_CYCLES = 2_000_000;

export interface Trials {
  readonly passed: number;
  /** Among the cases that passed. */
  readonly fewestCycles: number;
  readonly mostCycles: number;
  readonly mostTotalCycles: number;
  /** With its input made as simple as it goes. The reason is rich text. */
  readonly failure?: {
    readonly inputs: Record<string, string>;
    readonly reason: string;
    /** It gave no result at all. */
    readonly isStopped: boolean;
  };
}

async function reasonFor(configuration: Configuration, model: Uint8Array): Promise<string> {
  try {
    return (await simulate(configuration, model)).report.fault?.cause ?? 'The result is wrong.';
  } catch (error) {
    if (error instanceof SimulationError || error instanceof InputError) return error.message;
    throw error;
  }
}

/** @param onCase hears that the model is still answering. */
export async function runTrials(
  configuration: Configuration,
  model: Uint8Array,
  { count, seed }: { count: number; seed: number },
  onCase?: () => void,
): Promise<Trials> {
  const cases = new Cases({ configuration, model, seed });
  const specs = configuration.operation.inputs;
  const trials = { passed: 0, fewestCycles: Infinity, mostCycles: 0, mostTotalCycles: 0 };

  async function failureOf(first: Inputs, status: Status): Promise<Trials['failure']> {
    let budget = status === 'wrong' ? SHRINKING_CYCLES : 0;
    async function fails(inputs: Inputs): Promise<boolean> {
      onCase?.();
      const outcome = await cases.outcomeOf(inputs, false);
      budget -= Math.max(outcome.cycles?.totalCycles ?? Infinity, 1000);
      return outcome.status === status;
    }
    const inputs = await shrink(specs, first, fails, () => budget > 0);
    const data = specs.filter(({ kind }) => kind !== 'program');
    const reason = await reasonFor({ ...configuration, inputs }, model);
    return { inputs: inputSettings(data, inputs), reason, isStopped: status === 'stopped' };
  }

  for (let index = 0; index < cases.edges.length + count; index++) {
    onCase?.();
    const inputs = cases.inputsOf(index);
    const { status, cycles } = await cases.outcomeOf(inputs, cases.isThorough(index));
    if (status !== 'passed') return { ...trials, failure: await failureOf(inputs, status) };
    trials.passed++;
    trials.fewestCycles = Math.min(trials.fewestCycles, cycles!.cycles);
    trials.mostCycles = Math.max(trials.mostCycles, cycles!.cycles);
    trials.mostTotalCycles = Math.max(trials.mostTotalCycles, cycles!.totalCycles);
  }
  return trials;
}
