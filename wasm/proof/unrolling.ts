/** A netlist clocked on symbols: each cycle adds to one combinational circuit. */
import type { SymbolicPins, SymbolicValues, Symbols } from '#design';
import type { Clocking } from '#sim';
import { GATE } from './blif';
import { isUnknown, ONE, UNKNOWN, ZERO, type Circuit } from './circuit';
import { GATE_SIZE, type Netlist } from './netlist';
import { Undecided } from './undecided';

/** Gates evaluated in all cycles together: a minute's work or so. */
const MOST_WORK = 4e9;
const INITIAL: Readonly<Record<string, number>> = { 0: ZERO, 1: ONE };

export const UNKNOWN_CAUSES: Readonly<Record<number, string>> = {
  [UNKNOWN.powerUp]: 'a register that no reset sets',
  [UNKNOWN.undefined]: 'an x, or a net that nothing drives',
  [UNKNOWN.otherCycle]: 'what the operands’ ports hold in other cycles',
};

export class Unrolling implements SymbolicPins {
  /** The inputs of every cycle since the reset, up to the last read. */
  readonly history: Map<string, Symbols>[] = [];
  cycle = 0;
  private readonly values: Int32Array;
  private applied?: SymbolicValues;
  private work = 0;

  constructor(
    private readonly netlist: Netlist,
    private readonly circuit: Circuit,
    private readonly clocking: Clocking,
    private readonly operandPorts: readonly string[],
  ) {
    this.values = new Int32Array(netlist.netCount).fill(UNKNOWN.undefined);
    for (const { q, initial } of netlist.flipFlops)
      this.values[q] = INITIAL[initial] ?? UNKNOWN.powerUp;
    const { reset, heldEdges, idleEdges } = clocking;
    for (let edge = 0; reset && edge < heldEdges; edge++) this.step({ [reset.port]: reset.level });
    for (let edge = 0; edge < idleEdges; edge++) this.step();
    this.cycle = this.history.length = 0;
  }

  step(values: SymbolicValues = {}): void {
    this.settle(values);
    const { flipFlops } = this.netlist;
    const next = flipFlops.map(({ d }) => this.values[d]);
    flipFlops.forEach(({ q }, index) => (this.values[q] = next[index]));
    this.applied = undefined;
    this.cycle++;
  }

  read(port: string, values: SymbolicValues = {}): Symbols {
    const nets = this.netlist.outputs.get(port);
    if (!nets) throw new Undecided(`It has no output ${port}.`);
    this.settle(values);
    return nets.map((net) => this.values[net]);
  }

  isHigh(port: string, values?: SymbolicValues): boolean {
    const [bit] = this.read(port, values);
    if (bit === ZERO || bit === ONE) return bit === ONE;
    const cause = isUnknown(bit) ? UNKNOWN_CAUSES[bit] : 'the operands';
    throw new Undecided(
      `In cycle ${this.cycle}, ${port} may depend on ${cause}. Only fixed control can be unrolled.`,
    );
  }

  private restingValue(port: string): SymbolicValues[string] {
    const { reset, resting } = this.clocking;
    if (this.operandPorts.includes(port))
      return this.netlist.inputs.get(port)!.map(() => UNKNOWN.otherCycle);
    return port === reset?.port ? 1 - reset.level : BigInt(`0x${resting[port] ?? 0}`);
  }

  private settle(given: SymbolicValues): void {
    if (this.applied === given) return;
    this.applied = given;
    const {
      values,
      circuit,
      netlist: { gates, inputs },
    } = this;
    this.work += gates.length / GATE_SIZE;
    if (this.work > MOST_WORK)
      throw new Undecided(`It is too large to unroll beyond cycle ${this.cycle}.`);

    this.history[this.cycle] = new Map();
    for (const [port, nets] of inputs) {
      const value = given[port] ?? this.restingValue(port);
      // A clock that is also used as data is no constant.
      const bits = nets.map((_, bit) => {
        if (port === this.clocking.clock) return UNKNOWN.undefined;
        return typeof value === 'object'
          ? (value[bit] ?? ZERO)
          : Number((BigInt(value) >> BigInt(bit)) & 1n);
      });
      nets.forEach((net, bit) => (values[net] = bits[bit]));
      if (port !== this.clocking.clock) this.history[this.cycle].set(port, bits);
    }

    for (let gate = 0; gate < gates.length; gate += GATE_SIZE) {
      const x = values[gates[gate + 2]];
      const y = values[gates[gate + 3]];
      let result: number;
      switch (gates[gate]) {
        case GATE.buffer:
          result = x;
          break;
        case GATE.xor:
          result = circuit.xor(x, y);
          break;
        case GATE.and:
          result = circuit.and(x, y);
          break;
        case GATE.mux:
          result = circuit.mux(x, y, values[gates[gate + 4]]);
          break;
        case GATE.or:
          result = x === ONE || y === ZERO ? x : circuit.mux(x, ONE, y);
          break;
        case GATE.not:
          result = circuit.xor(x, ONE);
          break;
        case GATE.xnor:
          result = circuit.xor(circuit.xor(x, y), ONE);
          break;
        case GATE.zero:
          result = ZERO;
          break;
        case GATE.one:
          result = ONE;
          break;
        default:
          result = UNKNOWN.undefined;
      }
      values[gates[gate + 1]] = result;
    }
  }
}
