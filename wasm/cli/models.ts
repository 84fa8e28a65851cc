/** Models for a command, with what Verilator and the RTL have to say on standard error. */
import { withOwnPaths, type Core, type Hardware } from '#design';
import type { PrintedLine, Sources } from '#sim';
import { buildModel, lintOf } from '#tools';
import { reportProgress } from './command';

/** A command reads its sources once, and may ask for the same model for each of many runs. */
const reported = new WeakMap<Sources, Set<string>>();

export async function modelFor(
  core: Core,
  hardware: Hardware,
  sources: Sources,
): Promise<Uint8Array> {
  const model = await buildModel(hardware, sources, { onProgress: reportProgress });
  const known = reported.get(sources) ?? new Set<string>();
  reported.set(sources, known);
  for (const { text } of await lintOf(model)) {
    if (!known.has(text)) console.error(withOwnPaths(core, text));
    known.add(text);
  }
  return model;
}

export function reportPrinted({ cycle, text }: PrintedLine): void {
  console.error(`cycle ${cycle}: ${text}`);
}
