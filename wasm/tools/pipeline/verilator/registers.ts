/** Which variables hold state. */
import { childrenOf, descendantsOf, itemsOf, variablesIn, type Node, type Tree } from './tree';

/** These move bits without a gate. */
const WIRING = ['VARREF', 'VARXREF', 'CONST', 'SEL', 'ARRAYSEL', 'CONCAT', 'EXTEND', 'REPLICATE'];

const isClocked = (process: Node): boolean =>
  childrenOf(process, 'sentreep')
    .flatMap(descendantsOf)
    .some(({ edgeType }) => edgeType === 'POS' || edgeType === 'NEG');

/** Gives the variables that the statements read before they have set them, and adds to `set` those that they always do. */
function carriedOver(statements: readonly Node[], set: Set<string>): string[] {
  return statements.flatMap((node) => {
    const unset = (...parts: Node[]): string[] =>
      parts.flatMap((part) => variablesIn(part, 'RD')).filter((variable) => !set.has(variable));
    const eitherOf = (branches: Node[][]): string[] => {
      const sets = branches.map(() => new Set(set));
      const carried = branches.flatMap((branch, index) => carriedOver(branch, sets[index]));
      for (const variable of sets[0])
        if (sets.every((each) => each.has(variable))) set.add(variable);
      return carried;
    };
    if (node.type === 'IF') {
      const branches = [childrenOf(node, 'thensp'), childrenOf(node, 'elsesp')];
      return [...unset(...childrenOf(node, 'condp')), ...eitherOf(branches)];
    }
    if (node.type === 'CASE') {
      const items = childrenOf(node, 'itemsp');
      const hasDefault = items.some((item) => childrenOf(item, 'condsp').length === 0);
      const branches = [...items.map((item) => childrenOf(item)), ...(hasDefault ? [] : [[]])];
      return [...unset(...childrenOf(node, 'exprp')), ...eitherOf(branches)];
    }
    if (childrenOf(node, 'stmtsp').length > 0) return carriedOver(childrenOf(node), set);
    const carried = unset(node);
    const [target] = node.type === 'ASSIGN' ? childrenOf(node, 'lhsp') : [];
    const wholes = target?.type === 'CONCAT' ? childrenOf(target) : [target];
    for (const whole of wholes) if (whole?.varp) set.add(whole.varp);
    return carried;
  });
}

/** A blocking assignment makes a register only if its value is read outside its process, or at a later edge. */
export function registersIn(module: Node): Set<string> {
  const items = itemsOf(module).map(({ node }) => node);
  const outputs = items.filter(({ direction }) => direction === 'OUTPUT').map(({ addr }) => addr);
  const readBy = new Map(items.map((item) => [item, new Set(variablesIn(item, 'RD'))]));
  const carried = new Set(
    items.filter(isClocked).flatMap((process) => carriedOver([process], new Set())),
  );
  const registersOf = (process: Node): string[] => {
    const isSeenOutside = (variable: string): boolean =>
      outputs.includes(variable) ||
      carried.has(variable) ||
      items.some((item) => item !== process && !isClocked(item) && readBy.get(item)!.has(variable));
    const written = (type: string): string[] =>
      descendantsOf(process)
        .filter((node) => node.type === type)
        .flatMap((assignment) => variablesIn(assignment, 'WR'));
    return [...written('ASSIGNDLY'), ...written('ASSIGN').filter(isSeenOutside)];
  };
  return new Set(items.filter(isClocked).flatMap(registersOf));
}

/** What a node reads or writes: variables by address, and array elements as `address[index]`. */
function placesIn(node: Node, access: 'RD' | 'WR'): string[] {
  const indices = new Map(
    descendantsOf(node)
      .filter(({ type }) => type === 'ARRAYSEL')
      .map((select) => [childrenOf(select, 'fromp')[0], childrenOf(select, 'bitp')[0]]),
  );
  return descendantsOf(node)
    .filter(({ varp }) => varp)
    .flatMap((reference) => {
      const index = indices.get(reference);
      const element = index?.type === 'CONST' ? `[${index.name.split('h')[1]}]` : '';
      return variablesIn(reference, access).map((address) => address + element);
    });
}

/** Whether only wires lie between registers and this variable, in the module or below it. */
export function isRegistered(tree: Tree, module: Node, variable: string): boolean {
  const registers = registersIn(module);
  const items = itemsOf(module).map(({ node }) => node);
  const wholeOf = (place: string): string => place.split('[')[0];
  const writes = (node: Node, target: string): boolean =>
    placesIn(node, 'WR').some(
      (place) =>
        wholeOf(place) === wholeOf(target) &&
        (place === target || [place, target].includes(wholeOf(target))),
    );
  const seen = new Set<string>();
  const isPlain = (target: string): boolean => {
    if (registers.has(wholeOf(target)) || seen.has(target)) return true;
    seen.add(target);
    const drivers = items.filter((item) => item.type !== 'INITIAL' && writes(item, target));
    return drivers.length > 0 && drivers.every((driver) => onlyMoves(driver, target));
  };
  const onlyMoves = (driver: Node, target: string): boolean => {
    if (driver.type === 'CELL') {
      const pins = childrenOf(driver, 'pinsp').filter((pin) => writes(pin, target));
      return pins.every((pin) => isRegistered(tree, tree.at(driver.modp)!, pin.modVarp!));
    }
    const isWiring = (statement: Node): boolean =>
      statement.type.startsWith('ASSIGN') &&
      descendantsOf(statement)
        .slice(1)
        .every(({ type }) => WIRING.includes(type));
    return childrenOf(driver, 'stmtsp')
      .flatMap((statement) => (statement.type === 'BEGIN' ? childrenOf(statement) : statement))
      .filter((statement) => writes(statement, target))
      .every((statement) => isWiring(statement) && placesIn(statement, 'RD').every(isPlain));
  };
  return isPlain(variable);
}
