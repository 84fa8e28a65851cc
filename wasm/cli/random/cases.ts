/** The numbered cases of `check --random`, and how one is run. */
import {
  edgeInputs,
  randomCase,
  sameResults,
  simulate,
  type Configuration,
  type Inputs,
} from '#design';
import { InputError } from '#base';
import { Model, SimulationError } from '#sim';

/** So many random cases are also run from other register contents, and after another operation. */
const THOROUGH_CASES = 4;

export interface Trial {
  readonly configuration: Configuration;
  readonly model: Uint8Array;
  readonly seed: number;
}

/** `stopped` is a run without a result, and `refused` an input that the ports cannot hold. */
export type Status = 'passed' | 'wrong' | 'stopped' | 'refused';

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
    const { configuration, model } = this.trial;
    const loaded = (this.loaded ??= await Model.load(model));
    try {
      const { report } = await simulate({ ...configuration, inputs }, model, {
        isQuick: !isThorough,
        loaded,
      });
      return report.matchesReference ? 'passed' : 'wrong';
    } catch (error) {
      if (error instanceof InputError) return 'refused';
      if (!(error instanceof SimulationError)) throw error;
      // A model that has trapped cannot be trusted again.
      this.loaded = undefined;
      return 'stopped';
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
