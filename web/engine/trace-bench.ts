/** A worker's side of a side-channel experiment. */
import type { Configuration } from '#design';
import { Attacker, Tracer, type Observed, type PowerTrace, type TraceSet } from '#leakage';

export { leakingCycles } from '#leakage';

export class TraceBench {
  private attacker?: Attacker;

  private constructor(private readonly tracer: Tracer) {}

  static async open(
    configuration: Configuration,
    model: Uint8Array,
    set: TraceSet,
  ): Promise<TraceBench> {
    return new TraceBench(await Tracer.load(configuration, model, set));
  }

  record(indices: readonly number[]): Promise<PowerTrace[]> {
    return this.tracer.recordEach(indices);
  }

  suspects(): string[] {
    return [...this.tracer.suspects.keys()];
  }

  /** For each row, the toggles of each of `suspects` in one cycle. */
  async byRegister(indices: readonly number[], cycle: number): Promise<Uint32Array[]> {
    const rows: Uint32Array[] = [];
    for (const index of indices) rows.push(await this.tracer.byRegister(index, cycle));
    return rows;
  }

  /** Hands these rows to this worker's attacker, who keeps them. */
  async collect(indices: readonly number[]): Promise<void> {
    this.attacker ??= new Attacker(await this.tracer.configuration.design.keyModel!());
    for (const { samples, inputs, phases } of await this.record(indices))
      this.attacker.add(samples, inputs.point, phases);
  }

  observe(step: number, before: 0 | 1): Observed {
    return this.attacker!.observe(step, before);
  }
}
