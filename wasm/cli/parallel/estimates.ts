import { configure, type Core, type Parameters } from '#design';
import type { Sources } from '#sim';
import { designTable, estimatePoint, type Table } from '#space';
import type { Runner } from './helpers';
import { shareOut } from './share-out';

/** The first estimates are far slower than the later ones, so their time says little. */
const FEWEST_SHARED = 10_000;

export interface Estimates {
  readonly core: Core;
  readonly sources: Sources;
  readonly designs: readonly Parameters[];
  readonly op: string;
}

/** One table for each batch: sending whole points would take as long as making them. */
export function estimateBatches({ core, sources, designs, op }: Estimates): Runner<Table> {
  return async (indices) => [
    designTable(indices.flatMap((index) => estimatePoint(core, designs[index], op, sources) ?? [])),
  ];
}

/** In the designs' order, without those that lack the operation. */
export async function estimateTable(estimates: Estimates): Promise<Table> {
  const { core, sources, designs, op } = estimates;
  const here = estimateBatches(estimates);
  if (designs.length < FEWEST_SHARED) return (await here([...designs.keys()]))[0];
  const byFirst: Table[] = [];
  await shareOut<Table>({
    configuration: configure(core, designs[0], sources),
    task: { kind: 'estimates', designs, op },
    here,
    end: () => designs.length,
    onResults: (first, [table]) => (byFirst[first] = table),
  });
  const tables = byFirst.filter(({ rows }) => rows.length > 0);
  return { columns: tables[0]?.columns ?? [], rows: tables.flatMap(({ rows }) => rows) };
}
