/** A model's flip-flops and memories, sorted into the blocks that its costs name. */
import { declarationOf, type Manifest, type Signal } from '#sim';
import { blocksByInstance } from './cost-model';
import type { Design } from './descriptor';

export interface RegisterBlock {
  readonly id: string;
  readonly label: string;
  readonly registers: readonly string[];
  readonly bits: number;
}

/** Every register is in just one. Blocks without any are left out. */
export function registerBlocks(
  design: Design,
  { manifest, registers }: { manifest: Manifest; registers: readonly Signal[] },
): RegisterBlock[] {
  const { blocks } = design.costModel?.() ?? blocksByInstance(manifest);
  const rest = blocks.find(({ modules }) => modules.length === 0)!;
  const owners = registers.map(({ name }) => {
    const around = declarationOf(manifest, name)!.enclosing;
    const claims = around.flatMap((module) =>
      blocks.filter(({ modules }) => modules.includes(module)),
    );
    return claims[0] ?? rest;
  });
  return blocks.flatMap((block) => {
    const own = registers.filter((_, index) => owners[index] === block);
    const bits = own.reduce((sum, { width }) => sum + width, 0);
    const { id, label } = block;
    return bits > 0 ? { id, label, registers: own.map(({ name }) => name), bits } : [];
  });
}
