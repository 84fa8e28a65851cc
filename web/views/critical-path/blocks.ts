/** Which blocks of a diagram a routed path passes. Synthesis keeps only some of the names on it. */
import { greatest, pairs } from 'd3';
import type { Block, Diagram } from '#design';
import { withoutIndices } from '#sim';

function sharedScopes(a: string, b: string): number {
  const [left, right] = [a, b].map((name) => name.split('.').slice(0, -1));
  const differing = left.findIndex((scope, index) => scope !== right[index]);
  return differing < 0 ? left.length : differing;
}

/** The block that shows the signal, or else the only one that is nearest to it in the RTL. */
function blockOf(signal: string, blocks: readonly Block[]): string | undefined {
  const nearness = (other: string): number => {
    if (other === signal) return Infinity;
    const isSameArray = withoutIndices(other) === withoutIndices(signal);
    return sharedScopes(other, signal) + (isSameArray ? 0.5 : 0);
  };
  const scored = blocks.map(({ id, signals }) => ({
    id,
    score: Math.max(0, ...signals.map(nearness)),
  }));
  const best = greatest(scored, ({ score }) => score);
  const rivals = scored.filter(({ score }) => score === best?.score);
  return best?.score && (rivals.length === 1 || best.score === Infinity) ? best.id : undefined;
}

/** Through logic alone: a path ends at the first register. */
function reaches({ blocks, wires }: Diagram, from: string, to: string, without?: string): boolean {
  const passable = blocks.filter(
    ({ id, shape }) => id !== without && shape !== 'register' && shape !== 'port',
  );
  const reached = new Set([from]);
  for (const id of reached) {
    for (const wire of wires.filter((each) => each.from === id)) {
      if (wire.to === to) return true;
      if (passable.some((block) => block.id === wire.to)) reached.add(wire.to);
    }
  }
  return false;
}

/** Those that hold its named signals, and those that lie on every way from one of them to the next. */
export function blocksOnPath(diagram: Diagram, signals: readonly string[]): Set<string> {
  const named = signals.flatMap((signal) => blockOf(signal, diagram.blocks) ?? []);
  const between = pairs(named)
    .filter(([from, to]) => from !== to && reaches(diagram, from, to))
    .flatMap(([from, to]) =>
      diagram.blocks.map(({ id }) => id).filter((id) => !reaches(diagram, from, to, id)),
    );
  return new Set([...named, ...between]);
}
