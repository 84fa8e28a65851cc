/** Yosys's BLIF, with its hierarchy, for a netlist of its own simple gates. */

export const GATE = {
  zero: 0,
  one: 1,
  unknown: 2,
  buffer: 3,
  not: 4,
  and: 5,
  or: 6,
  xor: 7,
  xnor: 8,
  mux: 9,
} as const;
export type GateKind = (typeof GATE)[keyof typeof GATE];

/** By the rows of a cover, as Yosys writes them. A multiplexer's inputs are "if 0", "if 1" and the select. */
const COVERS: Readonly<Record<string, GateKind>> = {
  '': GATE.zero,
  '1': GATE.one,
  '1 1': GATE.buffer,
  '0 1': GATE.not,
  '11 1': GATE.and,
  '1- 1,-1 1': GATE.or,
  '10 1,01 1': GATE.xor,
  '11 1,00 1': GATE.xnor,
  '1-0 1,-11 1': GATE.mux,
};

/** Nets are numbers within one module. */
export interface BlifModule {
  readonly nets: Map<string, number>;
  /** The names of the bits, the lowest of each port first. */
  readonly inputs: string[];
  readonly outputs: string[];
  /** Five numbers each: the kind, the output and three inputs. */
  readonly gates: number[];
  readonly flipFlops: { d: number; q: number; clock: number; initial: string }[];
  readonly instances: { module: string; pins: [name: string, net: number][] }[];
  /** What it holds that is neither a gate nor a flip-flop on the rising edge. */
  readonly oddities: string[];
}

const LATCH_KINDS: Readonly<Record<string, string>> = {
  fe: 'a flip-flop on the falling edge',
  ah: 'a latch',
  al: 'a latch',
};

function parseModule(text: string): [string, BlifModule] {
  const module: BlifModule = {
    nets: new Map(),
    inputs: [],
    outputs: [],
    gates: [],
    flipFlops: [],
    instances: [],
    oddities: [],
  };
  function net(name: string): number {
    if (!module.nets.has(name)) module.nets.set(name, module.nets.size);
    return module.nets.get(name)!;
  }
  const [name, ...statements] = text.split('\n.');
  for (const statement of statements) {
    const [head, ...rows] = statement.trim().split('\n');
    const [keyword, ...words] = head.split(' ');
    if (keyword === 'inputs' || keyword === 'outputs') {
      words.forEach(net);
      module[keyword].push(...words);
    } else if (keyword === 'names') {
      const output = words.pop()!;
      const kind = output === '$undef' ? GATE.unknown : COVERS[rows.join()];
      if (kind === undefined) module.oddities.push('a gate of an unknown kind');
      else
        module.gates.push(
          kind,
          net(output),
          ...[0, 1, 2].map((pin) => (words[pin] ? net(words[pin]) : -1)),
        );
    } else if (keyword === 'latch') {
      const [d, q, edge, clock, initial] = words;
      if (edge === 're')
        module.flipFlops.push({ d: net(d), q: net(q), clock: net(clock), initial });
      else module.oddities.push(LATCH_KINDS[edge] ?? 'a register without a clock');
    } else if (keyword === 'subckt') {
      const pins = words.slice(1).map((pin) => pin.split('='));
      module.instances.push({
        module: words[0],
        pins: pins.map(([formal, actual]) => [formal, net(actual)]),
      });
    } else if (keyword !== 'end') module.oddities.push(`a ${keyword}`);
  }
  return [name.trim(), module];
}

export type Blif = ReadonlyMap<string, BlifModule>;

/** The top module is the first. */
export function parseBlif(text: string): Blif {
  return new Map(text.split('\n.model ').slice(1).map(parseModule));
}
