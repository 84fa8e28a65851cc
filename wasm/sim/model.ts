/** One Verilated model: its signals, its clock and its state. */
import type { Clocking } from './clocking';
import { compile, instantiate, SimulationError, textAt, type Harness } from './instance';
import { declarationOf, type Manifest } from './manifest';
import { lintMessages, PrintLog, type Message, type PrintedLine } from './messages';
import { MissingNameError } from './missing';
import { notesOf, type ModelNotes } from './model-notes';
import type { Taps } from './taps';
import type { Signal } from './types';
import { bigIntToWords, wordCount, wordsToBigInt } from './words';

/** A signal and its place in the model's memory. */
export interface ModelSignal extends Signal {
  readonly kind: 'input' | 'output' | 'inner' | 'parameter';
  readonly address: number;
}

/** What the variables without an initial value hold before reset. */
export interface PowerUp {
  readonly fill: 'zeros' | 'ones' | 'random';
  /** Signals that start at 0 all the same. */
  readonly except?: readonly string[];
}

export interface LoadOptions {
  readonly powerUp?: PowerUp;
  /** For trying another than the model was built with. */
  readonly clocking?: Clocking;
  /** Hears of every line that the RTL prints, once. */
  readonly onPrint?: (line: PrintedLine) => void;
}

/** Restoring it gives back a cycle exactly. */
export interface Snapshot {
  readonly cycle: number;
  readonly regions: readonly { readonly address: number; readonly bytes: Uint8Array }[];
  readonly size: number;
}

/** `error` stands for $stop, $error, $fatal and a failed assertion, as in Verilator. */
export type Ending = 'finish' | 'error';

const ENDINGS = [null, 'finish', 'error'] as const;
const FILLS = { zeros: 0, ones: 1, random: 2 } as const;
const POWER_UP_SEED = 1;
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
  private heapBytes = new Uint8Array(0);
  /** Ports, registers and nets, without the parameters and what lies in opaque modules. */
  readonly signals: readonly ModelSignal[];
  /** Every flip-flop and memory word, in opaque modules too. */
  readonly registers: readonly ModelSignal[];
  readonly parameters: readonly ModelSignal[];
  private readonly afterReset: Snapshot;

  private constructor(
    private readonly harness: Harness,
    private readonly notes: ModelNotes,
    readonly log: PrintLog,
    { fill, except = [] }: PowerUp,
    clocking: Clocking,
  ) {
    this.call(() => {
      harness._initialize();
      harness.create(FILLS[fill], POWER_UP_SEED);
    });
    const description = harness.describe();
    this.byName = parseSignals(textAt(harness.memory.buffer, description));
    const all = [...this.byName.values()];
    const declared = all
      .filter(({ kind }) => kind !== 'parameter')
      .map((signal) => ({ signal, ...declarationOf(notes.manifest, signal.name) }));
    const isOpaque = (module = ''): boolean => notes.opaque.includes(module);
    this.signals = declared.flatMap(({ signal, enclosing }) =>
      isOpaque(enclosing?.at(-1)) ? [] : signal,
    );
    this.registers = declared.flatMap(({ signal, isRegister }) => (isRegister ? signal : []));
    this.parameters = all.filter(({ kind }) => kind === 'parameter');
    for (const { address, width } of except.map((name) => this.signal(name)))
      this.bytes.fill(0, address, address + ((width + 7) >>> 3));
    this.reset(clocking);
    // A check in the RTL may have seen the registers before their reset.
    if (fill !== 'zeros') harness.resume(0);
    this.afterReset = this.snapshot();
  }

  /** The model comes out of reset, in cycle 0. */
  static async load(bytes: Uint8Array, options: LoadOptions = {}): Promise<Model> {
    const module = await compile(bytes);
    const notes = notesOf(module);
    const log = new PrintLog(options.onPrint);
    const print = (text: string): void => log.write(text, harness.cycle());
    const harness: Harness = await instantiate(module, { data: notes.data, print });
    const { powerUp = { fill: 'zeros' }, clocking = notes.manifest.clocking } = options;
    return new Model(harness, notes, log, powerUp, clocking);
  }

  get manifest(): Manifest {
    return this.notes.manifest;
  }

  get lint(): Message[] {
    return lintMessages(this.notes.lint);
  }

  /** The number of clock edges since reset. */
  get cycle(): number {
    return this.harness.cycle();
  }

  get ending(): Ending | null {
    return ENDINGS[this.harness.ending()];
  }

  /** The model's memory. A signal of over 16 bits starts at word `address / 4`. */
  get words(): Uint32Array {
    // Memory that has grown leaves the old view empty.
    if (this.heap.length === 0) this.heap = new Uint32Array(this.harness.memory.buffer);
    return this.heap;
  }

  private get bytes(): Uint8Array {
    if (this.heapBytes.length === 0) this.heapBytes = new Uint8Array(this.harness.memory.buffer);
    return this.heapBytes;
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  signal(name: string): ModelSignal {
    const signal = this.byName.get(name);
    if (!signal) throw new MissingNameError(`signal ${name}`);
    return signal;
  }

  /** The lowest 32 bits. */
  readWord({ address, width }: ModelSignal): number {
    const word = this.words[address >>> 2];
    return width > 16 ? word : (word >>> (8 * (address & 3))) & ((1 << width) - 1);
  }

  isLow(signal: ModelSignal): boolean {
    return signal.width <= 32 && this.readWord(signal) === 0;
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

  /** Call `settle` or `step` after the last write. Returns whether the input has changed. */
  write(signal: ModelSignal, value: bigint | number): boolean {
    const { name, kind, width, address } = signal;
    if (kind !== 'input') throw new SimulationError(`${name} is not an input of the model.`);
    const narrow = width <= 8 ? Number(value) : -1;
    if (narrow >= 0 && narrow < 1 << width) {
      if (this.bytes[address] === narrow) return false;
      this.bytes[address] = narrow;
      return true;
    }
    const wide = BigInt(value);
    if (wide >> BigInt(width) !== 0n) {
      throw new SimulationError(
        `0x${wide.toString(16)} does not fit the ${width} bits of ${name}.`,
      );
    }
    if (this.read(signal) === wide) return false;
    if (width <= 16) new DataView(this.words.buffer).setUint16(address, Number(wide), true);
    else bigIntToWords(wide, this.words, address >>> 2, wordCount(width));
    return true;
  }

  settle(): void {
    this.call(this.harness.settle);
  }

  tick(cycles = 1): void {
    this.call(this.harness.run, cycles);
  }

  /** `settle` and `tick` in one. */
  step(): void {
    this.call(this.harness.step);
  }

  /** Chooses the signals, of at most 32 bits, that `tickUntilChange` stops for. */
  watch(signals: readonly ModelSignal[]): void {
    const { harness } = this;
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
    return this.call(this.harness.runUntilChange, limit);
  }

  /** From now on every clock cycle adds a row, with a count for each group. */
  countToggles({ groups, words }: Taps): void {
    this.harness.startToggles(groups);
    for (const { address, mask, group } of words) this.harness.addTap(address, mask, group);
  }

  /** Ends the counting. */
  takeToggles(): Uint32Array {
    const first = this.harness.toggleCounts() >>> 2;
    const rows = this.words.slice(first, first + this.harness.toggleLength());
    this.harness.startToggles(0);
    return rows;
  }

  runFinalBlocks(): void {
    this.call(this.harness.runFinalBlocks);
  }

  snapshot(): Snapshot {
    const { harness } = this;
    const spans = this.notes.keepsStateOutside
      ? [
          [0, harness.dataEnd()],
          [harness.heapStart(), harness.heapEnd()],
        ]
      : [[harness.stateStart(), harness.stateStart() + harness.stateSize()]];
    const regions = spans.map(([address, end]) => ({
      address,
      bytes: this.bytes.slice(address, end),
    }));
    const size = regions.reduce((sum, { bytes }) => sum + bytes.length, 0);
    return { cycle: this.cycle, regions, size };
  }

  restore({ cycle, regions }: Snapshot): void {
    for (const { address, bytes } of regions) this.bytes.set(bytes, address);
    this.harness.resume(cycle);
  }

  /** The state in which every recording begins. */
  get start(): Snapshot {
    return this.afterReset;
  }

  /** Back to cycle 0, many times sooner than another load. An earlier run on it is then lost. */
  restart(): this {
    this.restore(this.afterReset);
    return this;
  }

  private reset({ clock, reset, heldEdges, idleEdges, resting }: Clocking): void {
    for (const [port, hex] of Object.entries(resting))
      this.write(this.signal(port), BigInt(`0x${hex}`));
    const [clockPin, resetPin] = [clock, reset?.port].map((port) =>
      port ? this.signal(port).address : 0,
    );
    this.call(() =>
      this.harness.reset(clockPin, resetPin, reset?.level ?? 0, heldEdges, idleEdges),
    );
  }

  private call<T>(exported: (argument: number) => T, argument = 0): T {
    try {
      return exported(argument);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      throw new SimulationError(`The model stopped: ${this.log.firstError?.text ?? error.message}`);
    }
  }
}
