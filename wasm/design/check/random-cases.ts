/** Numbered cases for a design: the edge cases, then random ones. */
import { InputError } from '#base';
import { Model, SimulationError } from '#sim';
import type { Configuration } from '../configuration';
import type { Inputs } from '../operation';
import { sameResults, simulate } from '../simulate';
import { edgeInputs, randomCase } from './samples';

/** So many random cases are also run from other register contents, and after another operation. */
const THOROUGH_CASES = 4;

interface Trial {
  readonly configuration: Configuration;
  readonly model: Uint8Array;
  readonly seed: number;
}

/** `stopped` is a run without a result, and `refused` an input that the ports cannot hold. */
export type Status = 'passed' | 'wrong' | 'stopped' | 'refused';

interface CaseOutcome {
  readonly status: Status;
  readonly cycles?: { readonly cycles: number; readonly totalCycles: number };
}

export class Cases {
  readonly edges: readonly Inputs[];
  private loaded?: Model;

  constructor(readonly trial: Trial) {
    const { design, operation, inputs } = trial.configuration;
    const cannotSayInfinity = design.handshake?.does === 'kp' && !design.handshake.ports.infinity;
    const isSayable = (each: Inputs): boolean =>
      !cannotSayInfinity || !sameResults(operation.expected(each), [{ point: null }]);
    this.edges = edgeInputs(operation.inputs, inputs).filter(isSayable);
  }

  inputsOf(index: number): Inputs {
    const { configuration, seed } = this.trial;
    return (
      this.edges[index] ??
      randomCase(
        configuration.operation.inputs,
        configuration.inputs,
        seed,
        index - this.edges.length,
      )
    );
  }

  isThorough(index: number): boolean {
    return index >= this.edges.length && index < this.edges.length + THOROUGH_CASES;
  }

  async statusOf(inputs: Inputs, isThorough: boolean): Promise<Status> {
    return (await this.outcomeOf(inputs, isThorough)).status;
  }

  async outcomeOf(inputs: Inputs, isThorough: boolean): Promise<CaseOutcome> {
    const { configuration, model } = this.trial;
    const loaded = (this.loaded ??= await Model.load(model));
    try {
      const { report } = await simulate({ ...configuration, inputs }, model, {
        isQuick: !isThorough,
        loaded,
      });
      const { results, expected, cycles, totalCycles } = report;
      const status = sameResults(results, expected) ? 'passed' : 'wrong';
      return { status, cycles: { cycles, totalCycles } };
    } catch (error) {
      if (error instanceof InputError) return { status: 'refused' };
      if (!(error instanceof SimulationError)) throw error;
      // A model that has trapped cannot be trusted again.
      this.loaded = undefined;
      return { status: 'stopped' };
    }
  }

  async runUntilStop(indices: readonly number[]): Promise<Status[]> {
    const statuses: Status[] = [];
    for (const index of indices) {
      statuses.push(await this.statusOf(this.inputsOf(index), this.isThorough(index)));
      if (statuses.at(-1) === 'stopped') break;
    }
    return statuses;
  }
}
