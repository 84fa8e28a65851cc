/** Instantiates a model's WebAssembly. The functions are those of wasm/harness/harness.cpp. */

export interface Harness {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  create(): void;
  stateStart(): number;
  stateSize(): number;
  describe(): number;
  settle(): void;
  clearWatches(): void;
  addWatch(wordAddress: number, mask: number): number;
  run(cycles: number): void;
  runUntilChange(limit: number): number;
}

/** The model stopped, or never will. */
export class SimulationError extends Error {
  override readonly name = 'SimulationError';
}

const KEPT_OUTPUT = 2000;

export interface Instance {
  readonly harness: Harness;
  /** The end of what the RTL has printed, such as the text of an `$error`. */
  output(): string;
}

export async function instantiate(bytes: Uint8Array): Promise<Instance> {
  // A worker may block, and so need not wait for a background thread, which the optimising of the
  // model before can occupy.
  const module =
    'WorkerGlobalScope' in globalThis
      ? new WebAssembly.Module(bytes as BufferSource)
      : await WebAssembly.compile(bytes as BufferSource);
  let output = '';
  const memory = (): ArrayBuffer => harness.memory.buffer;

  const systemCalls: Record<string, (...args: number[]) => number> = {
    fd_write(_file, vectors, count, writtenAddress) {
      const view = new DataView(memory());
      let written = 0;
      for (let vector = vectors; vector < vectors + 8 * count; vector += 8) {
        const length = view.getUint32(vector + 4, true);
        const chunk = new Uint8Array(memory(), view.getUint32(vector, true), length);
        output = (output + new TextDecoder().decode(chunk)).slice(-KEPT_OUTPUT);
        written += length;
      }
      view.setUint32(writtenAddress, written, true);
      return 0;
    },
    proc_exit() {
      throw new WebAssembly.RuntimeError('exit');
    },
  };
  // The runtime's other calls (clock, environment, thread affinity) may all answer "nothing".
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = systemCalls[name] ?? (() => 0);
  }
  const harness = (await WebAssembly.instantiate(module, imports)).exports as unknown as Harness;
  return { harness, output: () => output.trim() };
}
