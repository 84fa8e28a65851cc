/** The designs that are measured, each with the pin changes of one run and the answer to expect. */
import { TABBED_CORES } from '#cores';
import { runCore, sources } from '#testing';
import { buildModel, compilationOf } from '#tools';

const PRESETS = [
  ...TABBED_CORES.map(({ id }) => ({ name: id, coreId: id, settings: {} })),
  { name: 'ladder-571', coreId: 'ladder', settings: { curve: 'B-571' } },
];

export async function loadSubject({ name, coreId, settings }: (typeof PRESETS)[number]) {
  const { configuration, run } = await runCore(coreId, settings);
  const hardware = configuration.design.hardware();
  const base64 = async (exposure) =>
    Buffer.from(await buildModel(hardware, sources, { exposure })).toString('base64');
  const last = run.frame(run.totalCycles);
  const outputs = run.model.signals.filter(({ kind }) => kind === 'output');
  return {
    name,
    coreId,
    settings,
    configuration,
    hardware,
    compilation: await compilationOf(hardware, sources),
    run,
    models: { ports: await base64('ports'), signals: await base64('signals') },
    stimulus: run.recording.stimulus.map(({ cycle, port, value }) => ({
      cycle,
      port: port.name,
      hex: value.toString(16).padStart(2 * Math.ceil(port.width / 8), '0'),
    })),
    /** The output ports after the last cycle, in hex. */
    outputs: Object.fromEntries(
      outputs.map((port) => [port.name, last.value(port.name).toString(16)]),
    ),
  };
}

export type Subject = Awaited<ReturnType<typeof loadSubject>>;

/** Measures for about this long, and checks the values that it ended with. Gives cycles a second. */
export type Meter = (milliseconds: number) => Promise<number>;

export function presetsNamed(names?: string[]) {
  return PRESETS.filter(({ name }) => !names || names.includes(name));
}
