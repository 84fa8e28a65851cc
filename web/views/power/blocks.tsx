/** Which of the design's registers are counted. */
import { useMemo, type ReactNode } from 'react';
import { registerBlocks } from '#design';
import { useLinkKey } from '#draw';
import { useLinkState, type ViewProps } from '#state';

interface Counted {
  /** Undefined for the whole design. */
  readonly block?: string;
  readonly registers: readonly string[];
  readonly bits: number;
}

export function useCounted({ run, configuration }: ViewProps): [Counted, ReactNode] {
  const [linked, setLinked] = useLinkState(useLinkKey('power-block'));
  const blocks = useMemo(() => registerBlocks(configuration.design, run), [configuration, run]);
  const counted = useMemo((): Counted => {
    const chosen = blocks.find(({ id }) => id === linked);
    const some = chosen ? [chosen] : blocks;
    return {
      block: chosen?.id,
      registers: some.flatMap(({ registers }) => registers),
      bits: some.reduce((sum, { bits }) => sum + bits, 0),
    };
  }, [blocks, linked]);
  const control = blocks.length > 1 && (
    <select
      aria-label="Registers counted"
      value={counted.block ?? ''}
      onChange={({ target }) => setLinked(target.value || undefined)}
    >
      <option value="">All registers</option>
      {blocks.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
  return [counted, control];
}
