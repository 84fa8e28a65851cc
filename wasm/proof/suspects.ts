/** Operands worth trying on a circuit that is not of degree 2, and so may hide a rare fault. */
import type { Symbols } from '#design';
import { mask, SeededRandom } from '#math';
import { FIRST_VARIABLE, NODE, ONE, ZERO, type Circuit } from './circuit';

export const LANES = 32;
const MOST_TRIGGERS = 96;

/** Every node's value, with a bit for each of the assignments. */
export function valuesFor(circuit: Circuit, assignments: readonly bigint[]): Int32Array {
  const variables = Array.from({ length: circuit.variables }, (_, variable) =>
    assignments.reduce(
      (word, each, lane) => word | (Number((each >> BigInt(variable)) & 1n) << lane),
      0,
    ),
  );
  return circuit.evaluate(variables);
}

/** Works back from a node to the variables, greedily: it inverts a comparison with a constant, and little else. */
function forcing(circuit: Circuit, target: number, value: boolean, start: bigint): bigint {
  let assignment = start;
  const seen = new Set<number>();
  const goals: [number, boolean][] = [[target, value]];
  for (const [node, wanted] of goals) {
    if (node < FIRST_VARIABLE || seen.has(node)) continue;
    seen.add(node);
    const [x, y, select] = [0, 1, 2].map((pin) => circuit.input(node, pin));
    const kind = circuit.kindOf(node);
    if (kind === NODE.leaf) {
      const bit = 1n << BigInt(node - FIRST_VARIABLE);
      assignment = wanted ? assignment | bit : assignment & ~bit;
    } else if (kind === NODE.and) goals.push([x, wanted], [y, wanted]);
    else if (kind === NODE.xor)
      goals.push(
        ...((x === ONE
          ? [[y, !wanted]]
          : [
              [x, wanted !== (y === ONE)],
              [y, false],
            ]) as typeof goals),
      );
    else {
      const takesHigh = y === (wanted ? ONE : ZERO) || x === (wanted ? ZERO : ONE);
      goals.push([select, takesHigh], [takesHigh ? y : x, wanted]);
    }
  }
  return assignment;
}

/** Random ones, the extremes, and for each gate that those never move, one that may. */
export function suspectsFor(circuit: Circuit, results: Symbols): bigint[] {
  const random = new SeededRandom(1);
  const usual = Array.from({ length: LANES }, () => random.below(1n << BigInt(circuit.variables)));
  const [values, readers] = [valuesFor(circuit, usual), circuit.readersOf(results)];
  const isStill = (node: number): boolean => values[node] === 0 || values[node] === -1;
  const triggers = new Set<number>();
  for (
    let node = circuit.size - 1;
    node >= FIRST_VARIABLE && triggers.size < MOST_TRIGGERS;
    node--
  ) {
    if (readers[node] === 0 || isStill(node)) continue;
    for (const input of [0, 1, 2].map((pin) => circuit.input(node, pin))) {
      if (input >= FIRST_VARIABLE && isStill(input)) triggers.add(input);
    }
  }
  const forced = [...triggers].map((node) => forcing(circuit, node, values[node] === 0, usual[0]));
  return [0n, mask(circuit.variables), ...usual, ...forced];
}
