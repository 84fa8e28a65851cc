/** Which of the top module's ports, registers and instances feed which. */
import type { Part } from '#sim';
import { childrenOf, descendantsOf, itemsOf, type Node, type Tree } from './tree';

const CLOCK_AND_RESET = ['clk_i', 'rst_ni'];

/** The addresses of the variables that a node reads or writes. */
function variablesIn(node: Node, access: 'RD' | 'WR'): string[] {
  return descendantsOf(node).flatMap((each) =>
    each.varp && (each.access === access || each.access === 'RW') ? each.varp : [],
  );
}

export function registersIn(node: Node): string[] {
  return descendantsOf(node)
    .filter(({ type }) => type === 'ASSIGNDLY')
    .flatMap((assignment) => variablesIn(assignment, 'WR'));
}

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

export function partsOf(tree: Tree, top: Node): Part[] {
  const items = itemsOf(top);
  const registers = new Set(registersIn(top));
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
      if (kind && !CLOCK_AND_RESET.includes(name)) parts.set(node.addr, { name, kind });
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
