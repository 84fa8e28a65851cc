/** Boils Verilator's syntax tree down to a manifest. */
import {
  clockAndReset,
  withoutIndices,
  type Clocking,
  type Manifest,
  type Module,
  type Port,
  type StateNames,
  type StructField,
} from '#sim';
import { partsOf } from './parts';
import { isRegistered, registersIn } from './registers';
import { childrenOf, itemsOf, lineOf, valueOf, type Node, type Tree } from './tree';

/** Two modules may each have a `state_e`, so the place is part of the key. */
const keyOf = (tree: Tree, type: Node): string =>
  `${type.name}@${tree.fileOf(type)}:${lineOf(type)}`;

function membersOf(type: Node | undefined): [string, number][] {
  if (type?.type !== 'ENUMDTYPE') return [];
  return childrenOf(type, 'itemsp').flatMap((item): [string, number][] => {
    const value = valueOf(item);
    return value === undefined ? [] : [[item.name, value]];
  });
}

class Types {
  readonly enums: Record<string, StateNames> = {};
  readonly structs: Record<string, StructField[]> = {};

  constructor(private readonly tree: Tree) {}

  /** Notes the type of a variable or field, and returns its key if it is an enum or a struct. */
  note(holder: Node): string | undefined {
    const type = this.tree.typeOf(holder);
    if (type?.type !== 'ENUMDTYPE' && type?.type !== 'STRUCTDTYPE') return undefined;
    const key = keyOf(this.tree, type);
    if (type.type === 'STRUCTDTYPE') this.structs[key] ??= this.fieldsOf(type);
    else this.enums[key] ??= Object.fromEntries(membersOf(type).map((each) => each.toReversed()));
    return key;
  }

  private fieldsOf(struct: Node, prefix = '', offset = 0): StructField[] {
    return childrenOf(struct, 'membersp').flatMap((member) => {
      const type = this.tree.typeOf(member);
      const [name, low] = [prefix + member.name, offset + Number(member.lsb ?? 0)];
      if (type?.type === 'STRUCTDTYPE') return this.fieldsOf(type, `${name}.`, low);
      return { name, low, width: this.tree.widthOf(type), type: this.note(member) };
    });
  }
}

/** Verilator makes a copy of a module for each set of parameters. */
function moduleOf(tree: Tree, copies: readonly Node[], types: Types): Module {
  const items = copies.flatMap((copy) => itemsOf(copy));
  const registers = new Set(copies.flatMap((copy) => [...registersIn(copy)]));
  const byPath = <T>(type: string, describe: (node: Node) => T): Record<string, T> =>
    Object.fromEntries(
      items
        .filter(({ node }) => node.type === type && node.varType !== 'GENVAR')
        .map(({ node, scope }) => [withoutIndices(scope + node.name), describe(node)]),
    );
  return {
    file: tree.fileOf(copies[0]),
    line: lineOf(copies[0]),
    variables: byPath('VAR', (node) => ({
      line: lineOf(node),
      type: types.note(node),
      isRegister: registers.has(node.addr) || undefined,
    })),
    instances: byPath('CELL', (node) => String(tree.at(node.modp)?.origName)),
  };
}

function constantsOf(tree: Tree, unit: Node): [string, number][] {
  return childrenOf(unit, 'stmtsp')
    .flatMap((node): [string, number][] => {
      if (node.type === 'TYPEDEF') return membersOf(tree.typeOf(node));
      const value = node.type === 'VAR' ? valueOf(node) : undefined;
      return value === undefined ? [] : [[node.name, value]];
    })
    .map(([name, value]) => [`${unit.name}::${name}`, value]);
}

export function portsOf(tree: Tree, top: Node): Port[] {
  return itemsOf(top)
    .filter(({ node }) => node.direction === 'INPUT' || node.direction === 'OUTPUT')
    .map(({ node }) => ({
      name: node.name,
      direction: node.direction === 'INPUT' ? 'input' : 'output',
      width: tree.widthOf(tree.typeOf(node)),
      isRegistered:
        (node.direction === 'OUTPUT' && isRegistered(tree, top, node.addr)) || undefined,
    }));
}

/** @param paths the design's own files, in the order in which Verilator was given them. */
export function readManifest(
  tree: Tree,
  top: string,
  paths: readonly string[],
  clocking: Clocking,
): Manifest {
  const units = childrenOf(tree.root, 'modulesp').filter((unit) =>
    paths.includes(tree.fileOf(unit)),
  );
  const packages = units.filter(({ type, name }) => type === 'PACKAGE' && name !== '$unit');
  const others = units.filter(({ type }) => type !== 'PACKAGE');
  const names = [...new Set(others.map(({ origName }) => String(origName)))];
  const types = new Types(tree);
  const modules = names.map((name): [string, Module] => {
    const copies = others.filter(({ origName }) => origName === name);
    return [name, moduleOf(tree, copies, types)];
  });
  const filesOf = (some: readonly Node[]): string[] =>
    paths.filter((path) => some.some((unit) => tree.fileOf(unit) === path));
  const topModule = others.find(({ origName }) => origName === top)!;
  return {
    top,
    clocking,
    files: [...new Set([...filesOf(packages), ...filesOf(units)])],
    packages: packages.map(({ name }) => name),
    modules: Object.fromEntries(modules),
    ports: portsOf(tree, topModule),
    parts: partsOf(tree, topModule, clockAndReset(clocking)),
    enums: types.enums,
    structs: types.structs,
    constants: Object.fromEntries(packages.flatMap((unit) => constantsOf(tree, unit))),
  };
}
