/** The contract of a person's module: what its core.yaml says that it does, under the driver of a run. */
import {
  resolveInputs,
  type Contract,
  type Handshake,
  type Meaning,
  type Operation,
  type SymbolicPins,
  type SymbolicValues,
  type Symbols,
} from '#design';
import { awaitResult, operandRoles, pinOf } from '#design/own';
import { fieldWords, powerMeaning, productMeaning } from '#lib/contracts';
import { BinaryField } from '#math';
import type { Manifest, Pins, PinValues } from '#sim';
import { Undecided } from './undecided';

const FORMULAS = { mul: 'a·b', sqr: 'a²', add: 'a + b' };

/** The driver's operands become symbols, and the result that it reads is kept. */
class DrivenPins implements Pins {
  cycle = 0;
  /** By the cycle in which they were read. */
  readonly results = new Map<number, Symbols>();
  private held: SymbolicValues = {};

  constructor(
    private readonly pins: SymbolicPins,
    readonly manifest: Manifest,
    private readonly operands: Readonly<Record<string, Symbols>>,
    private readonly resultPort: string,
    private readonly cycleLimit: number,
  ) {}

  phase(): void {}

  constant(name: string): number {
    throw new Undecided(`Its driver asks for ${name}.`);
  }

  set(values: PinValues): void {
    const given = Object.entries(values).map(([port, value]) => [
      port,
      this.operands[port] ?? value,
    ]);
    this.held = { ...this.held, ...Object.fromEntries(given) };
  }

  step(): void {
    if (++this.cycle > this.cycleLimit)
      throw new Undecided(`It gives no result in ${this.cycleLimit} cycles.`);
    this.pins.step(this.held);
  }

  read(port: string): bigint {
    if (port !== this.resultPort) return BigInt(this.pins.isHigh(port, this.held));
    this.results.set(this.cycle, this.pins.read(port, this.held));
    return 0n;
  }

  async waitFor(port: string, _: unknown, level = 1): Promise<void> {
    while (this.read(port) !== BigInt(level)) this.step();
  }
}

function meaningOf(does: keyof typeof FORMULAS, field: BinaryField): Meaning {
  if (does === 'add') return { bits: [field.bits, field.bits], expected: (a, b) => a ^ b };
  return does === 'mul' ? productMeaning(field) : powerMeaning(field, 1);
}

/** Undefined for an operation that is not of degree 2, or not in a binary field. */
export function ownContract(
  handshake: Handshake,
  operation: Operation,
  manifest: Manifest,
): Contract | undefined {
  const { does, ports } = handshake;
  const [input] = operation.inputs;
  const field = input.kind === 'operand' ? input.field : undefined;
  if (!(field instanceof BinaryField) || (does !== 'mul' && does !== 'sqr' && does !== 'add'))
    return undefined;
  const operandPorts = operandRoles(does).map((role) => ports[role]!);
  const zeros = { ...resolveInputs(operation.inputs, {}), a: 0n, b: 0n };
  const when = ports.done
    ? `once ${pinOf(ports.done).port} says so`
    : ports.clock
      ? `after ${handshake.latency} cycles`
      : 'at once';
  const first = ports.clock
    ? ', in the first operation after a reset and with the operands held'
    : '';
  return {
    module: manifest.top,
    operandPorts,
    claim: () => ({
      statement: `${ports.result} is ${FORMULAS[does]} ${fieldWords(field)} ${when}${first}.`,
      trials: [
        {
          meaning: meaningOf(does, field),
          async drive(pins, ...symbols) {
            const operands = Object.fromEntries(
              operandPorts.map((port, index) => [port, symbols[index]]),
            );
            const driven = new DrivenPins(
              pins,
              manifest,
              operands,
              ports.result!,
              operation.cycleLimit ?? Infinity,
            );
            const { start, edges } = await awaitResult(driven, handshake, zeros);
            return driven.results.get(start + edges)!;
          },
        },
      ],
    }),
  };
}
