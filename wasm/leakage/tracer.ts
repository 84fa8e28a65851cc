/** Makes the rows of a trace set on one model. */
import { InputError, quote } from '#base';
import { registerBlocks, runHardware, type Configuration, type Inputs } from '#design';
import { Model, tapsOf, type ModelSignal, type Phase, type Run, type Taps } from '#sim';
import { inputsOfTrace, noiseSource, type TraceSet } from './trace-set';

export interface PowerTrace {
  /** For each cycle, the toggles at the clock edge that ends it, and the noise. */
  readonly samples: Float32Array;
  readonly phases: readonly Phase[];
  readonly inputs: Inputs;
}

/** For each cycle. Those beyond the run have none. */
export function phaseIds(phases: readonly Phase[], cycles: number): string[] {
  const ids = Array<string>(cycles).fill('');
  for (const { id, start, end } of phases) ids.fill(id, start, end);
  return ids;
}

function countedIn(model: Model, { design }: Configuration, id?: string): readonly ModelSignal[] {
  if (model.registers.length === 0)
    throw new InputError('This design has no flip-flop, so there is nothing to count.');
  if (id === undefined) return model.registers;
  const blocks = registerBlocks(design, model);
  const block = blocks.find((each) => each.id === id);
  if (block) return block.registers.map((name) => model.signal(name));
  const known = blocks.map((each) => each.id).join(', ');
  throw new InputError(`No block ${quote(id)} has flip-flops. Choose from ${known}.`, 'block');
}

/** Each register by its name. Those that the waveforms cannot show go together, as `u_tree.*`. */
function suspectsAmong(
  registers: readonly ModelSignal[],
  model: Model,
): Map<string, ModelSignal[]> {
  const pathsTo = (name: string): string[] =>
    name.split('.').map((_, depth, parts) => parts.slice(0, depth + 1).join('.'));
  const visible = new Set(model.signals.flatMap(({ name }) => pathsTo(name)));
  const suspects = new Map<string, ModelSignal[]>();
  for (const register of registers) {
    const hidden = pathsTo(register.name).find((path) => !visible.has(path));
    const name = hidden && hidden !== register.name ? `${hidden}.*` : register.name;
    suspects.set(name, [...(suspects.get(name) ?? []), register]);
  }
  return suspects;
}

export class Tracer {
  readonly registers: readonly ModelSignal[];
  readonly suspects: ReadonlyMap<string, readonly ModelSignal[]>;
  private readonly total: Taps;
  private apart?: Taps;

  private constructor(
    readonly configuration: Configuration,
    private readonly bytes: Uint8Array,
    private readonly model: Model,
    readonly set: TraceSet,
  ) {
    this.registers = countedIn(model, configuration, set.block);
    this.suspects = suspectsAmong(this.registers, model);
    this.total = tapsOf([this.registers]);
  }

  static async load(
    configuration: Configuration,
    bytes: Uint8Array,
    set: TraceSet,
  ): Promise<Tracer> {
    return new Tracer(configuration, bytes, await Model.load(bytes), set);
  }

  /** Every run starts from reset. */
  async record(index: number): Promise<PowerTrace> {
    const { seed, noise } = this.set;
    const { run, inputs } = await this.run(index, this.total);
    const samples = new Float32Array(this.model.takeToggles());
    if (noise > 0) {
      const draw = noiseSource(seed, 1, index);
      for (let cycle = 0; cycle < samples.length; cycle++) samples[cycle] += noise * draw();
    }
    return { samples, phases: run.phases, inputs };
  }

  async recordEach(indices: readonly number[]): Promise<PowerTrace[]> {
    const traces: PowerTrace[] = [];
    for (const index of indices) traces.push(await this.record(index));
    return traces;
  }

  /** The toggles of each of `suspects` in one cycle of a row, without noise. */
  async byRegister(index: number, cycle: number): Promise<Uint32Array> {
    const { run } = await this.run(index);
    this.apart ??= tapsOf([...this.suspects.values()]);
    if (cycle >= run.totalCycles) return new Uint32Array(this.suspects.size);
    return run.toggles(this.apart, cycle, cycle + 1);
  }

  private async run(index: number, taps?: Taps): Promise<{ run: Run; inputs: Inputs }> {
    const { configuration, bytes, model } = this;
    const inputs = inputsOfTrace(configuration, this.set, index);
    // Spreading the configuration would work out its warnings.
    const { core, parameters, design, sources, operation } = configuration;
    const row = { core, parameters, design, sources, operation, inputs, warnings: [] };
    const { run } = await runHardware(row, bytes, { loaded: model, isQuick: true, taps });
    return { run, inputs };
  }
}
