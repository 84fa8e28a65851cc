/** Which of the top module's ports, registers and instances feed which. */
import type { Part } from '#sim';
import { registersIn } from './registers';
import { childrenOf, itemsOf, variablesIn, type Node, type Tree } from './tree';

/** For each variable that a process assigns: what its value and the conditions around it read. */
function assignmentsIn(node: Node, conditions: readonly string[] = []): [string, string[]][] {
  if (node.type.startsWith('ASSIGN')) {
    const read = [...conditions, ...variablesIn(node, 'RD')];
    return variablesIn(node, 'WR').map((target) => [target, read]);
  }
  const tests = [...childrenOf(node, 'condp'), ...childrenOf(node, 'exprp')];
  const inner = [...conditions, ...tests.flatMap((test) => variablesIn(test, 'RD'))];
  return childrenOf(node).flatMap((child) => assignmentsIn(child, inner));
}

/** @param hidden the clock and the reset, which feed everything. */
export function partsOf(tree: Tree, top: Node, hidden: readonly string[]): Part[] {
  const items = itemsOf(top);
  const registers = registersIn(top);
  const parts = new Map<string, Omit<Part, 'sources'>>();
  // By address: a variable's drivers, or what an instance reads.
  const inputs = new Map<string, string[]>();
  const feed = (target: string, sources: readonly string[]): unknown =>
    inputs.set(target, [...(inputs.get(target) ?? []), ...sources]);

  for (const { node, scope } of items) {
    const name = scope + node.name;
    if (node.type === 'VAR') {
      const port = { INPUT: 'input', OUTPUT: 'output' }[String(node.direction)];
      const kind = (port as Part['kind']) ?? (registers.has(node.addr) && 'register');
      if (kind && !hidden.includes(name)) parts.set(node.addr, { name, kind });
    } else if (node.type === 'CELL') {
      const pins = childrenOf(node, 'pinsp');
      const outputs = pins.filter((pin) => tree.at(pin.modVarp)?.direction === 'OUTPUT');
      const module = tree.at(node.modp)?.origName;
      parts.set(node.addr, {
        name,
        kind: 'instance',
        module,
        outputs: outputs.map((pin) => pin.name),
      });
      for (const pin of pins) {
        if (!outputs.includes(pin)) feed(node.addr, variablesIn(pin, 'RD'));
        else for (const target of variablesIn(pin, 'WR')) feed(target, [node.addr]);
      }
    } else if (node.type === 'ALWAYS') {
      for (const [target, sources] of assignmentsIn(node)) feed(target, sources);
    }
  }

  return [...parts].map(([address, part]) => {
    const reached = new Set(inputs.get(address));
    // The loop goes on to what it adds, and stops at the parts.
    for (const each of reached) {
      if (!parts.has(each)) inputs.get(each)?.forEach((source) => reached.add(source));
    }
    reached.delete(address);
    return { ...part, sources: [...reached].flatMap((each) => parts.get(each)?.name ?? []) };
  });
}
