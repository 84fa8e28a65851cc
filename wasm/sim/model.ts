/** One Verilated model: its signals, its clock and its state. */
import { instantiate, SimulationError, type Instance } from './instance';
import type { Signal } from './types';
import { wordCount, wordsToBigInt } from './words';

/** A signal and its place in the model's memory. */
export interface ModelSignal extends Signal {
  readonly kind: 'input' | 'output' | 'inner' | 'parameter';
  readonly address: number;
}

const KINDS = { i: 'input', o: 'output', s: 'inner', p: 'parameter' } as const;
const PORT_SCOPE = 'TOP';

function parseSignals(description: string): Map<string, ModelSignal> {
  const signals = new Map<string, ModelSignal>();
  for (const line of description.split('\n').filter(Boolean)) {
    const [path, letter, width, address] = line.split(' ');
    const scope = path.slice(0, path.indexOf('.'));
    const name = path.slice(scope.length + 1);
    // The top module holds read-only copies of the ports under the same names.
    if (scope !== PORT_SCOPE && signals.has(name)) continue;
    if (name.includes('unnamedblk')) continue;
    const kind = KINDS[letter as keyof typeof KINDS];
    const isInnerPort = scope !== PORT_SCOPE && kind !== 'parameter';
    signals.set(name, {
      name,
      kind: isInnerPort ? 'inner' : kind,
      width: +width,
      address: +address,
    });
  }
  return signals;
}

export class Model {
  private readonly byName: ReadonlyMap<string, ModelSignal>;
  private heap = new Uint32Array(0);
  private stateBytes = new Uint8Array(0);
  /** Ports, registers and nets, without the parameters. */
  readonly signals: readonly ModelSignal[];
  readonly parameters: readonly ModelSignal[];

  private constructor(private readonly instance: Instance) {
    const { harness } = instance;
    this.guarded(() => {
      harness._initialize();
      harness.create();
    });
    const start = harness.describe();
    const text = new Uint8Array(harness.memory.buffer, start);
    this.byName = parseSignals(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
    const all = [...this.byName.values()];
    this.signals = all.filter(({ kind }) => kind !== 'parameter');
    this.parameters = all.filter(({ kind }) => kind === 'parameter');
  }

  /** The model comes out of reset, in cycle 0. */
  static async load(bytes: Uint8Array): Promise<Model> {
    return new Model(await instantiate(bytes));
  }

  /** The model's memory. A signal of over 16 bits starts at word `address / 4`. */
  get words(): Uint32Array {
    // Memory that has grown leaves the old view empty.
    if (this.heap.length === 0) this.heap = new Uint32Array(this.instance.harness.memory.buffer);
    return this.heap;
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  signal(name: string): ModelSignal {
    const signal = this.byName.get(name);
    if (!signal) throw new SimulationError(`The model has no signal ${name}.`);
    return signal;
  }

  /** The lowest 32 bits. */
  readWord({ address, width }: ModelSignal): number {
    const word = this.words[address >>> 2];
    return width > 16 ? word : (word >>> (8 * (address & 3))) & ((1 << width) - 1);
  }

  read(signal: ModelSignal): bigint {
    if (signal.width <= 32) return BigInt(this.readWord(signal));
    return wordsToBigInt(this.words, signal.address >>> 2, wordCount(signal.width));
  }

  /** Copies the signals' words to `target`, from `start` on. Returns the place after the last. */
  copyWords(signals: readonly ModelSignal[], target: Uint32Array, start: number): number {
    const { words } = this;
    let place = start;
    for (const signal of signals) {
      if (signal.width <= 16) target[place++] = this.readWord(signal);
      else {
        const end = place + wordCount(signal.width);
        for (let word = signal.address >>> 2; place < end;) target[place++] = words[word++];
      }
    }
    return place;
  }

  /** Call `settle` after the last write. */
  write({ name, kind, address, width }: ModelSignal, value: bigint): void {
    if (kind !== 'input') throw new SimulationError(`${name} is not an input of the model.`);
    if (value >> BigInt(width) !== 0n) {
      throw new SimulationError(
        `0x${value.toString(16)} does not fit the ${width} bits of ${name}.`,
      );
    }
    const bytes = new Uint8Array(this.words.buffer, address, (width + 7) >>> 3);
    for (let index = 0, rest = value; index < bytes.length; index++, rest >>= 8n) {
      bytes[index] = Number(rest & 0xffn);
    }
  }

  settle(): void {
    this.guarded(() => this.instance.harness.settle());
  }

  tick(cycles = 1): void {
    this.guarded(() => this.instance.harness.run(cycles));
  }

  /** Chooses the signals, of at most 32 bits, that `tickUntilChange` stops for. */
  watch(signals: readonly ModelSignal[]): void {
    const { harness } = this.instance;
    harness.clearWatches();
    for (const { name, address, width } of signals) {
      const mask = width > 16 ? -1 : ((1 << width) - 1) << (8 * (address & 3));
      if (width > 32 || !harness.addWatch(address & ~3, mask)) {
        throw new SimulationError(`Cannot watch ${name}: at most 16 signals of up to 32 bits.`);
      }
    }
  }

  /** Returns the number of cycles that ran. */
  tickUntilChange(limit: number): number {
    return this.guarded(() => this.instance.harness.runUntilChange(limit));
  }

  snapshot(): Uint8Array {
    return this.state().slice();
  }

  restore(snapshot: Uint8Array): void {
    this.state().set(snapshot);
  }

  private state(): Uint8Array {
    if (this.stateBytes.length === 0) {
      const { memory, stateStart, stateSize } = this.instance.harness;
      this.stateBytes = new Uint8Array(memory.buffer, stateStart(), stateSize());
    }
    return this.stateBytes;
  }

  private guarded<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      throw new SimulationError(`The model stopped: ${this.instance.output() || error.message}`);
    }
  }
}
