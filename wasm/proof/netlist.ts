/** One module, flattened to gates in the order in which they can be evaluated. */
import { GATE, type Blif, type BlifModule } from './blif';
import { Undecided } from './undecided';

export const GATE_SIZE = 5;

export interface Netlist {
  readonly netCount: number;
  /** As in a `BlifModule`. A net that nothing drives is unknown. */
  readonly gates: Int32Array;
  readonly flipFlops: BlifModule['flipFlops'];
  /** The nets of each port, the lowest bit first. */
  readonly inputs: ReadonlyMap<string, readonly number[]>;
  readonly outputs: ReadonlyMap<string, readonly number[]>;
}

function portsOf(bits: readonly string[], { nets }: BlifModule): Map<string, number[]> {
  const ports = new Map<string, number[]>();
  for (const bit of bits) {
    const name = bit.replace(/\[-?\d+\]$/, '');
    if (!ports.has(name)) ports.set(name, []);
    ports.get(name)!.push(nets.get(bit)!);
  }
  return ports;
}

/** Depth first, without recursion: a chain of gates may be a hundred thousand long. */
function sorted(gates: readonly number[], drivers: Int32Array): Int32Array {
  const [fresh, open, placed] = [0, 1, 2];
  const states = new Uint8Array(gates.length);
  const order = new Int32Array(gates.length);
  let length = 0;
  for (let first = 0; first < gates.length; first += GATE_SIZE) {
    const path = states[first] === fresh ? [first] : [];
    while (path.length > 0) {
      const gate = path[path.length - 1];
      states[gate] = open;
      let next = -1;
      for (let pin = 2; pin < GATE_SIZE && next < 0; pin++) {
        const driver = drivers[gates[gate + pin]] ?? -1;
        if (driver >= 0 && states[driver] === open)
          throw new Undecided('It has a combinational loop.');
        if (driver >= 0 && states[driver] === fresh) next = driver;
      }
      if (next >= 0) path.push(next);
      else {
        states[path.pop()!] = placed;
        for (let field = 0; field < GATE_SIZE; field++) order[length++] = gates[gate + field];
      }
    }
  }
  return order;
}

/** @param clock the port of the only clock that it may have. */
export function flatten(blif: Blif, top: string, clock: string | null): Netlist {
  const gates: number[] = [];
  const flipFlops: BlifModule['flipFlops'] = [];
  let netCount = 0;
  function place(name: string): number {
    const module = blif.get(name);
    if (!module) throw new Undecided(`It holds a cell that is no plain gate: ${name}.`);
    if (module.oddities.length > 0) throw new Undecided(`It holds ${module.oddities[0]}.`);
    const base = netCount;
    netCount += module.nets.size;
    module.gates.forEach((value, index) =>
      gates.push(index % GATE_SIZE === 0 || value < 0 ? value : base + value),
    );
    for (const { d, q, clock, initial } of module.flipFlops)
      flipFlops.push({ d: base + d, q: base + q, clock: base + clock, initial });
    for (const instance of module.instances) {
      const innerBase = place(instance.module);
      const inner = blif.get(instance.module)!;
      const inputs = new Set(inner.inputs);
      for (const [pin, net] of instance.pins) {
        const [inside, outside] = [innerBase + inner.nets.get(pin)!, base + net];
        gates.push(
          GATE.buffer,
          ...(inputs.has(pin) ? [inside, outside] : [outside, inside]),
          -1,
          -1,
        );
      }
    }
    return base;
  }
  place(top);

  const module = blif.get(top)!;
  const [inputs, outputs] = [module.inputs, module.outputs].map((bits) => portsOf(bits, module));
  const [none, outside] = [-1, -2];
  const drivers = new Int32Array(netCount).fill(none);
  function drive(net: number, driver: number): void {
    if (drivers[net] !== none) throw new Undecided('One of its nets has two drivers.');
    drivers[net] = driver;
  }
  for (const net of [...[...inputs.values()].flat(), ...flipFlops.map(({ q }) => q)])
    drive(net, outside);
  for (let gate = 0; gate < gates.length; gate += GATE_SIZE) drive(gates[gate + 1], gate);
  const order = sorted(gates, drivers);

  for (const flipFlop of flipFlops) {
    let net = flipFlop.clock;
    while (gates[drivers[net]] === GATE.buffer) net = gates[drivers[net] + 2];
    if (net !== inputs.get(clock ?? '')?.[0])
      throw new Undecided('It has a second clock, or a gated one.');
  }
  return { netCount, gates: order, flipFlops, inputs, outputs };
}
