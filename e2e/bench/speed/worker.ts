/** Runs in a Chromium worker, and times one model. */
import { loadCore } from '#cores';
import { configure } from '#design';
import { Tracer } from '#leakage';
import { Model, Recorder } from '#sim';

/** As in native_main.cpp. Reading the time takes as long as a cycle of a small design. */
const CYCLES_BETWEEN_LOOKS = 1000;

const models = new Map<string, Model>();
const tracers = new Map<string, Tracer>();

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));

/** A model stays loaded between rounds, so that the engine's optimised code is measured. */
async function measure(base64: string, cycles: number, milliseconds: number, prepare) {
  if (!models.has(base64)) models.set(base64, await Model.load(bytesOf(base64)));
  const model = models.get(base64);
  const afterReset = model.snapshot();
  const runOnce = await prepare(model);
  const start = performance.now();
  let total = 0;
  while (performance.now() - start < milliseconds) {
    for (const end = total + CYCLES_BETWEEN_LOOKS; total < end; total += cycles) {
      model.restore(afterReset);
      const pending = runOnce();
      if (pending) await pending;
    }
  }
  const speed = (1000 * total) / (performance.now() - start);
  const ports = model.signals.filter(({ kind }) => kind === 'output');
  const outputs = Object.fromEntries(
    ports.map((port) => [port.name, model.read(port).toString(16)]),
  );
  model.restore(afterReset);
  return { speed, outputs };
}

/** Step for step what native_main.cpp does. */
function bareReplay(model: Model, stimulus, cycles: number) {
  const memory = new Uint8Array(model.words.buffer);
  const changes = stimulus.map(({ cycle, port, hex }) => ({
    cycle,
    address: model.signal(port).address,
    bytes: Uint8Array.from(hex.match(/../g).reverse(), (pair: string) => parseInt(pair, 16)),
  }));
  return () => {
    let now = 0;
    for (const { cycle, address, bytes } of changes) {
      if (cycle > now) {
        model.settle();
        model.tick(cycle - now);
        now = cycle;
      }
      for (let index = 0; index < bytes.length; index++) memory[address + index] = bytes[index];
    }
    model.settle();
    model.tick(cycles - now);
  };
}

/** The page's first pass: the core's driver, with checkpoints, stimulus and phases recorded. */
async function recordedRun(model: Model, { coreId, settings, sources }) {
  const { design, operation, inputs } = configure(await loadCore(coreId), settings, sources);
  const { strobes } = design.hardware();
  return async () => {
    const recorder = new Recorder(model, strobes);
    await operation.drive(recorder, inputs);
    recorder.finish();
  };
}

/** Noisy traces of the same run, each with its random bits drawn and its samples copied out. */
async function traces({ coreId, settings, sources, models, cycles }, milliseconds: number) {
  const { signals } = models;
  if (!tracers.has(signals)) {
    const configuration = configure(await loadCore(coreId), settings, sources);
    const set = { vary: 'none', noise: 1, seed: 1 };
    tracers.set(signals, await Tracer.load(configuration, bytesOf(signals), set));
  }
  const start = performance.now();
  let rows = 0;
  while (performance.now() - start < milliseconds) await tracers.get(signals).record(rows++);
  return { speed: (1000 * rows * cycles) / (performance.now() - start) };
}

const METERS = {
  traces,
  chromium: ({ models: { ports }, stimulus, cycles }, milliseconds) =>
    measure(ports, cycles, milliseconds, (model) => bareReplay(model, stimulus, cycles)),
  page: (subject, milliseconds) =>
    measure(subject.models.signals, subject.cycles, milliseconds, (model) =>
      recordedRun(model, subject),
    ),
};

self.onmessage = ({ data: [kind, subject, milliseconds] }) =>
  METERS[kind](subject, milliseconds).then(
    (answer) => self.postMessage(answer),
    (error) => self.postMessage({ error: String(error) }),
  );
