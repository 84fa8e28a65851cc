/** Asks Verilator for the top module of a person's files, with its ports and parameters. */
import { BuildError } from '#base';
import { compiledFiles, toolPaths, verilogLiteral, type Literal } from '#design';
import type { Outline } from '#design/own';
import type { Sources } from '#sim';
import { fromTree } from './elaborate';
import { portsOf } from './read-manifest';
import { childrenOf, descendantsOf, itemsOf, lineOf, type Node, type Tree } from './tree';

export interface OwnFiles {
  readonly files: Sources;
  readonly given: readonly string[];
}

const unitsOf = (tree: Tree): Node[] =>
  childrenOf(tree.root, 'modulesp').filter(({ name }) => !/^[@$]/.test(name));
const hasPorts = (module: Node): boolean =>
  itemsOf(module).some(({ node }) => node.direction && node.direction !== 'NONE');

/** The modules that none instantiates. A test bench, which has no ports, gives way to what it tests. */
function topsOf(tree: Tree): string[] {
  const modules = unitsOf(tree)
    .filter(({ type }) => type === 'MODULE')
    .filter(hasPorts);
  const inner = modules.flatMap(descendantsOf).map(({ modp }) => tree.at(modp)?.origName);
  return [...new Set(modules.map(({ origName }) => String(origName)))].filter(
    (name) => !inner.includes(name),
  );
}

function requirePlainPorts(tree: Tree, top: Node): void {
  for (const { node } of itemsOf(top)) {
    const isPort = node.direction === 'INPUT' || node.direction === 'OUTPUT';
    const kind =
      (node.direction === 'INOUT' && 'an inout port') ||
      (node.varType === 'IFACEREF' && node.direction !== 'NONE' && 'an interface') ||
      (isPort && tree.at(node.dtypep)?.type === 'UNPACKARRAYDTYPE' && 'an unpacked array');
    if (!kind) continue;
    const [file, line] = [tree.fileOf(node), lineOf(node)];
    throw new BuildError(
      `${file}:${line}: ${node.name} is ${kind}, and only plain inputs and outputs can be driven. Put a wrapper around ${top.origName}.`,
      file,
      line,
    );
  }
}

function readOutline(tree: Tree, top: string): Outline {
  const module = unitsOf(tree).find(({ origName }) => origName === top)!;
  requirePlainPorts(tree, module);
  const parameters = childrenOf(module, 'stmtsp')
    .filter(({ varType }) => varType === 'GPARAM')
    .map((node) => {
      const [, width, hex] =
        /^(\d+)'s?h([\da-f]+)$/.exec(childrenOf(node, 'valuep')[0]?.name) ?? [];
      return { name: node.name, width: Number(width ?? 0), hex };
    });
  const edges = tree.nodes
    .filter(({ edgeType }) => edgeType === 'POS' || edgeType === 'NEG')
    .map((item) => [
      childrenOf(item, 'sensp')[0]?.name,
      item.edgeType === 'POS' ? 'rising' : 'falling',
    ]);
  return {
    top,
    ports: portsOf(tree, module).map(({ name, direction, width }) => ({ name, direction, width })),
    parameters,
    edges: Object.fromEntries(edges),
    units: [...new Set(unitsOf(tree).map(({ origName }) => String(origName)))],
  };
}

function ask<T>(
  { files, given }: OwnFiles,
  flags: readonly string[],
  key: string,
  read: (tree: Tree) => T,
): Promise<T> {
  const compiled = compiledFiles(given, {}, files);
  return fromTree(compiled, [...flags, ...toolPaths(compiled)], { name: 'your files', key, read });
}

/** @param top if it is known. Other modules then need not work with their default parameters. */
export function topModulesOf(own: OwnFiles, top?: string): Promise<string[]> {
  return ask(own, top ? ['--top-module', top] : [], 'tops', topsOf);
}

export function outlineOf(
  own: OwnFiles,
  top: string,
  parameters: Readonly<Record<string, Literal>> = {},
): Promise<Outline> {
  const settings = Object.entries(parameters).map(
    ([name, value]) => `-G${name}=${verilogLiteral(value)}`,
  );
  return ask(own, ['--top-module', top, ...settings], 'outline', (tree) => readOutline(tree, top));
}
