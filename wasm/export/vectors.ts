/** Test vectors for rtl/export/testbench.sv: the driver's own steps, as bus transfers. */
import {
  inputSettings,
  resolveInputs,
  sameResults,
  type Design,
  type Inputs,
  type Operation,
} from '#design';
import { bitLength, SeededRandom } from '#math';
import {
  SimulationError,
  wordCount,
  type PhaseName,
  type Pins,
  type PinValues,
  type Port,
} from '#sim';
import { addressText, COMMAND_ADDRESS, type MappedPort, type RegisterMap } from './register-map';

/** Icarus runs about a thousand cycles a second, so longer operations get only a short scalar. */
const LONGEST_FULL_RUN = 15_000;
const SHORT_SCALAR = 0b1011n;
const SPARE_POLLS = 100;

/** Passes a driver's steps on to the model, and writes them down. */
class Transcript implements Pins {
  readonly lines: string[] = [];
  private readonly written = new Map<string, bigint>();

  constructor(
    private readonly pins: Pins,
    private readonly map: RegisterMap,
  ) {}

  get cycle(): number {
    return this.pins.cycle;
  }

  phase(name: PhaseName): void {
    this.pins.phase(name);
  }

  set(values: PinValues): void {
    this.writeInputs(values);
    this.pins.set(values);
  }

  step(values: PinValues = {}): void {
    this.writeInputs(values);
    const command = Object.entries(values)
      .filter(([name]) => this.mapped(name).vector === 'command')
      .reduce(
        (bits, [name, value]) => bits | (BigInt(value) << BigInt(this.mapped(name).lowBit)),
        0n,
      );
    this.lines.push(`write ${addressText(COMMAND_ADDRESS)} 1 ${command.toString(16)}`);
    this.pins.step(values);
  }

  read(name: string): bigint {
    const value = this.pins.read(name);
    this.transfer('expect', name, value);
    return value;
  }

  constant(name: string): number {
    return this.pins.constant(name);
  }

  port(name: string): Port {
    return this.pins.port(name);
  }

  async waitFor(name: string): Promise<void> {
    const start = this.cycle;
    await this.pins.waitFor(name);
    const polls = this.cycle - start + SPARE_POLLS;
    this.lines.push(`wait ${addressText(this.mapped(name).address)} ${polls.toString(16)}`);
  }

  private writeInputs(values: PinValues): void {
    for (const [name, given] of Object.entries(values)) {
      const value = BigInt(given);
      if (this.mapped(name).vector !== 'inputs' || (this.written.get(name) ?? 0n) === value)
        continue;
      this.written.set(name, value);
      this.transfer('write', name, value);
    }
  }

  private transfer(verb: string, name: string, value: bigint): void {
    const { address, width } = this.mapped(name);
    this.lines.push(
      `${verb} ${addressText(address)} ${wordCount(width).toString(16)} ${value.toString(16)}`,
    );
  }

  private mapped(name: string): MappedPort {
    const port = this.map.ports.find((each) => each.name === name);
    if (!port) throw new SimulationError(`The driver uses ${name}, which is not a port.`);
    return port;
  }
}

function samplesOf(operation: Operation, random: SeededRandom): Inputs[] {
  const defaults = resolveInputs(operation.inputs, {});
  const isShort = (operation.predictCycles?.().totalCycles.mean ?? 0) <= LONGEST_FULL_RUN;
  const operand = (like: bigint): bigint => (like === 0n ? 0n : 1n + random.below(like));
  if (defaults.k.length === 0)
    return [defaults, { ...defaults, a: operand(defaults.a), b: operand(defaults.b) }];
  const short = SHORT_SCALAR % (1n << BigInt(bitLength(defaults.k[0])));
  const scalars = isShort ? [0n, defaults.k[0]] : [short];
  return scalars.map((k) => ({ ...defaults, k: [k] }));
}

/** Every value that the vectors expect is part of a result that equals the reference arithmetic. */
export async function recordVectors(design: Design, pins: Pins, map: RegisterMap): Promise<string> {
  const transcript = new Transcript(pins, map);
  const random = new SeededRandom(1);
  for (const operation of design.operations) {
    for (const inputs of samplesOf(operation, random)) {
      const settings = Object.entries(inputSettings(operation.inputs, inputs));
      const title = [operation.id, ...settings.map((entry) => entry.join('='))].join(' ');
      transcript.lines.push(`# ${title}`);
      const { results } = await operation.drive(transcript, inputs);
      if (!sameResults(results, operation.expected(inputs))) {
        throw new SimulationError(
          `Nothing is exported: the hardware differs from the reference for ${title}.`,
        );
      }
    }
  }
  return `${transcript.lines.join('\n')}\n`;
}
