/** The syntax tree that `verilator --json-only` writes after elaboration. */

export interface Node {
  readonly type: string;
  readonly name: string;
  /** What other nodes point at it by. */
  readonly addr: string;
  /** `file,line:column,line:column`, where the file is a key of the meta file. */
  readonly loc: string;
  readonly origName?: string;
  readonly verilogName?: string;
  readonly direction?: string;
  readonly varType?: string;
  readonly access?: string;
  readonly edgeType?: string;
  readonly level?: number;
  readonly range?: string;
  readonly declRange?: string;
  readonly lsb?: string;
  /** Pointers: to a type, the type within a type, a module, a variable and a port. */
  readonly dtypep?: string;
  readonly refDTypep?: string;
  readonly modp?: string;
  readonly varp?: string;
  readonly modVarp?: string;
}

/** Under one key, or under all. */
export function childrenOf(node: Node, key?: string): Node[] {
  const lists = Object.entries(node).filter(([name]) => key === undefined || name === key);
  return lists.flatMap(([, value]) => (Array.isArray(value) ? value : []));
}

/** The node and all below it. A wide expression can be deeper than the call stack. */
export function descendantsOf(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

/** What a module holds, each with the generate blocks around it: `gen_lane[0].`. */
export function itemsOf(module: Node, scope = ''): { node: Node; scope: string }[] {
  return childrenOf(module).flatMap((node) =>
    node.type === 'GENBLOCK'
      ? itemsOf(node, node.name ? `${scope}${node.name}.` : scope)
      : { node, scope },
  );
}

/** The addresses of the variables that a node reads or writes. */
export function variablesIn(node: Node, access: 'RD' | 'WR'): string[] {
  return descendantsOf(node).flatMap((each) =>
    each.varp && (each.access === access || each.access === 'RW') ? each.varp : [],
  );
}

export const lineOf = ({ loc }: Node): number => parseInt(loc.split(',')[1]);

/** Undefined unless the node is a constant, such as `32'sh7`, of up to 32 bits. */
export function valueOf(holder: Node): number | undefined {
  const [, width, digits] =
    /^(\d+)'s?h([\da-f]+)$/.exec(childrenOf(holder, 'valuep')[0]?.name) ?? [];
  return Number(width) <= 32 ? parseInt(digits, 16) : undefined;
}

function lengthOf(range = '0:0'): number {
  const [left, right] = range.match(/-?\d+/g)!.map(Number);
  return Math.abs(left - right) + 1;
}

export class Tree {
  private readonly byAddress: ReadonlyMap<string, Node>;
  readonly nodes: readonly Node[];

  /** @param paths of the files that were read, by their keys. */
  constructor(
    readonly root: Node,
    readonly paths: Readonly<Record<string, string>>,
  ) {
    this.nodes = descendantsOf(root);
    this.byAddress = new Map(this.nodes.map((node) => [node.addr, node]));
  }

  at(pointer: string | undefined): Node | undefined {
    return this.byAddress.get(pointer ?? '');
  }

  fileOf({ loc }: Node): string {
    return this.paths[loc.split(',')[0]];
  }

  /** Behind all typedefs. The type of an array's elements, as the model lists those one by one. */
  typeOf(node: Node): Node | undefined {
    let type = this.at(node.dtypep);
    while (type?.type === 'REFDTYPE' || type?.type === 'UNPACKARRAYDTYPE')
      type = this.at(type.refDTypep);
    return type;
  }

  widthOf(type: Node | undefined): number {
    if (!type) return 0;
    if (type.type === 'BASICDTYPE') return lengthOf(type.range);
    const members = childrenOf(type, 'membersp').map((member) => this.widthOf(this.typeOf(member)));
    if (type.type === 'UNIONDTYPE') return Math.max(...members);
    if (type.type === 'STRUCTDTYPE') return members.reduce((sum, width) => sum + width, 0);
    return lengthOf(type.declRange) * this.widthOf(this.at(type.refDTypep));
  }
}
