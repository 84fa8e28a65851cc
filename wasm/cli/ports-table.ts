/** The ports of a run whose inputs were set by hand. */
import { toHex } from '#math';
import { isClock, type Run } from '#sim';

/** In hex, for cycle 0 and each cycle in which a port changes. */
export function portChanges(run: Run): { cycle: number; ports: Record<string, string> }[] {
  const { model, manifest } = run;
  const ports = manifest.ports.filter(({ name }) => !isClock(manifest, name));
  const rows: ReturnType<typeof portChanges> = [];
  run.replay(0, run.totalCycles, (cycle) => {
    const now = Object.fromEntries(
      ports.map(({ name, width }) => [name, toHex(model.read(model.signal(name)), width)]),
    );
    if (JSON.stringify(now) !== JSON.stringify(rows.at(-1)?.ports))
      rows.push({ cycle, ports: now });
  });
  return rows;
}
