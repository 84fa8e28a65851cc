/** Instantiates a model's WebAssembly. The functions are those of wasm/sim/harness/harness.cpp. */
import { BuildError } from '#base';
import type { Sources } from './types';

export interface Harness {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  create(powerUp: number, seed: number): void;
  reset(clock: number, reset: number, level: number, heldEdges: number, idleEdges: number): void;
  stateStart(): number;
  stateSize(): number;
  dataEnd(): number;
  heapStart(): number;
  heapEnd(): number;
  describe(): number;
  settle(): void;
  clearWatches(): void;
  addWatch(wordAddress: number, mask: number): number;
  startToggles(groups: number): void;
  addTap(wordAddress: number, mask: bigint, group: number): void;
  toggleCounts(): number;
  toggleLength(): number;
  run(cycles: number): void;
  step(): void;
  runUntilChange(limit: number): number;
  cycle(): number;
  ending(): number;
  resume(cycle: number): void;
  runFinalBlocks(): void;
}

/** The model stopped, or never will. */
export class SimulationError extends Error {
  override readonly name = 'SimulationError';
}

/** All that a model knows of the world. */
export interface Surroundings {
  readonly data: Sources;
  print(text: string): void;
}

const SUCCESS = 0;
const BAD_FILE = 8;
const NOT_SUPPORTED = 52;

function importsFor(
  memory: () => ArrayBuffer,
  { data, print }: Surroundings,
): Record<string, (...args: number[]) => number | void> {
  // A character may be split over two writes.
  const decoder = new TextDecoder();
  const store = (address: number, value: number): void =>
    new DataView(memory()).setUint32(address, value, true);
  const dataFile = (nameAddress: number): Uint8Array => {
    const name = textAt(memory(), nameAddress);
    if (Object.hasOwn(data, name)) return new TextEncoder().encode(data[name]);
    throw new SimulationError(
      `$readmemh or $readmemb cannot read "${name}". The file must be in the RTL folder, and its whole name one string in the RTL.`,
    );
  };
  return {
    dataFileSize: (name) => dataFile(name).length,
    readDataFile: (name, target) => new Uint8Array(memory()).set(dataFile(name), target),
    fd_write(_file, vectors, count, writtenAddress) {
      const view = new DataView(memory());
      let written = 0;
      for (let vector = vectors; vector < vectors + 8 * count; vector += 8) {
        const length = view.getUint32(vector + 4, true);
        const chunk = new Uint8Array(memory(), view.getUint32(vector, true), length);
        if (length > 0) print(decoder.decode(chunk, { stream: true }));
        written += length;
      }
      store(writtenAddress, written);
      return SUCCESS;
    },
    proc_exit() {
      throw new WebAssembly.RuntimeError('exit');
    },
    environ_sizes_get(countAddress, sizeAddress) {
      store(countAddress, 0);
      store(sizeAddress, 0);
      return SUCCESS;
    },
    environ_get: () => SUCCESS,
    fd_read: () => BAD_FILE,
    fd_seek: () => BAD_FILE,
    fd_close: () => BAD_FILE,
    // The rest serve Verilator's own log, statistics and threads, which no design can observe.
    fd_fdstat_get: () => BAD_FILE,
    __syscall_dup3: () => -BAD_FILE,
    clock_time_get: () => NOT_SUPPORTED,
    pthread_getaffinity_np: () => NOT_SUPPORTED,
    emscripten_notify_memory_growth: () => undefined,
    _ZN12VlThreadPoolC1EP16VerilatedContextj() {
      throw new SimulationError('A model has a single thread.');
    },
  };
}

/** The text up to a zero byte. */
export function textAt(memory: ArrayBuffer, address: number): string {
  const bytes = new Uint8Array(memory, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

export function requireKnownImports(module: WebAssembly.Module): void {
  const known = importsFor(() => new ArrayBuffer(0), { data: {}, print: () => undefined });
  const unknown = WebAssembly.Module.imports(module)
    .map(({ name }) => name)
    .filter((name) => !Object.hasOwn(known, name));
  if (unknown.length === 0) return;
  throw new BuildError(`The RTL calls ${unknown.join(', ')}, which a model does not have.`);
}

export async function compile(bytes: Uint8Array): Promise<WebAssembly.Module> {
  // A worker may block, and so need not wait for a background thread, which the optimising of the
  // model before can occupy.
  return 'WorkerGlobalScope' in globalThis
    ? new WebAssembly.Module(bytes as BufferSource)
    : WebAssembly.compile(bytes as BufferSource);
}

export async function instantiate(
  module: WebAssembly.Module,
  surroundings: Surroundings,
): Promise<Harness> {
  const provided = importsFor(() => harness.memory.buffer, surroundings);
  const imports = { env: provided, wasi_snapshot_preview1: provided, curvescope: provided };
  const harness = (await WebAssembly.instantiate(module, imports)).exports as unknown as Harness;
  return harness;
}
