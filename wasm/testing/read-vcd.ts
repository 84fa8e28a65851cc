/** Reads a VCD file with pywellen, the reader inside Surfer, which shares no code with ours. */
import { readFile } from 'node:fs/promises';
import { ensurePythonPackage, runProcess } from '#tools';

const SCRIPT = `
import json, sys, pywellen
variables = {
    var.full_name: {"width": var.bitwidth, "changes": [[time, hex(value)] for time, value in var.signal[:]]}
    for var in pywellen.Waveform(sys.argv[1]).all_vars()
}
with open(sys.argv[2], "w") as out:
    json.dump(variables, out)
`;

export interface VcdVariable {
  readonly width: number;
  readonly changes: readonly [time: number, value: bigint][];
}

/** By the path below the outermost scope. */
export async function readVcd(path: string): Promise<Map<string, VcdVariable>> {
  const { python, env } = await ensurePythonPackage('pywellen==0.25.7');
  await runProcess(python, ['-c', SCRIPT, path, `${path}.json`], { env });
  const variables: Record<string, VcdVariable> = JSON.parse(
    await readFile(`${path}.json`, 'utf8'),
    (_, value) => (typeof value === 'string' ? BigInt(value) : value),
  );
  // The reader takes an element of an array for a scope of its own: `x_q.[1]`.
  const signalName = (name: string) => name.slice(name.indexOf('.') + 1).replaceAll('.[', '[');
  return new Map(Object.entries(variables).map(([name, variable]) => [signalName(name), variable]));
}
