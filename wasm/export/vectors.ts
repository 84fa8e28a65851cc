/** Test vectors for rtl/export/testbench.sv: the driver's own steps, as bus transfers. */
import {
  inputSettings,
  resolveInputs,
  sameResults,
  type Design,
  type Handshake,
  type Inputs,
  type Operation,
  type Outcome,
} from '#design';
import { operandRoles, type Role } from '#design/own';
import { bitLength, SeededRandom } from '#math';
import {
  SimulationError,
  wordCount,
  type PhaseName,
  type Pins,
  type PinValues,
  type Manifest,
} from '#sim';
import { inputName } from './handshake';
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
    this.command(values);
    this.pins.step(values);
  }

  command(values: PinValues): void {
    const command = Object.entries(values)
      .filter(([name]) => this.mapped(name).vector === 'command')
      .reduce(
        (bits, [name, value]) => bits | (BigInt(value) << BigInt(this.mapped(name).lowBit)),
        0n,
      );
    this.lines.push(`write ${addressText(COMMAND_ADDRESS)} 1 ${command.toString(16)}`);
  }

  read(name: string): bigint {
    const value = this.pins.read(name);
    this.transfer('expect', name, value);
    return value;
  }

  constant(name: string): number {
    return this.pins.constant(name);
  }

  get manifest(): Manifest {
    return this.pins.manifest;
  }

  async waitFor(name: string): Promise<void> {
    const start = this.cycle;
    await this.pins.waitFor(name);
    this.wait(name, this.cycle - start);
  }

  wait(name: string, cycles: number): void {
    const polls = cycles + SPARE_POLLS;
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

  transfer(verb: string, name: string, value: bigint): void {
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

function samplesOf(operation: Operation, random: SeededRandom, handshake?: Handshake): Inputs[] {
  const defaults = resolveInputs(operation.inputs, {});
  const isShort = (operation.predictCycles?.().totalCycles.mean ?? 0) <= LONGEST_FULL_RUN;
  const operand = (like: bigint): bigint => (like === 0n ? 0n : 1n + random.below(like));
  if (defaults.k.length === 0)
    return [defaults, { ...defaults, a: operand(defaults.a), b: operand(defaults.b) }];
  const short = SHORT_SCALAR % (1n << BigInt(bitLength(defaults.k[0])));
  // A module need not handle k = 0, and nothing predicts how long it takes.
  const scalars = isShort && !handshake ? [0n, defaults.k[0]] : [short];
  return scalars.map((k) => ({ ...defaults, k: [k] }));
}

/** The same for a module behind its adapter, whose transfers are not those of the driver. */
async function throughAdapter(
  transcript: Transcript,
  pins: Pins,
  operation: Operation,
  inputs: Inputs,
  { does }: Handshake,
): Promise<Outcome> {
  const outcome = await operation.drive(pins, inputs);
  const values: Partial<Record<Role, bigint>> = {
    a: inputs.a,
    b: inputs.b,
    k: inputs.k[0],
    ...inputs.point,
  };
  for (const role of operandRoles(does))
    transcript.transfer('write', inputName(role), values[role]!);
  transcript.command({ start_i: 1 });
  transcript.wait('done_o', outcome.cycles);
  const [result] = outcome.results;
  const expected =
    'value' in result
      ? { result_o: result.value }
      : { infinity_o: BigInt(!result.point), x_o: result.point?.x, y_o: result.point?.y };
  for (const [port, value] of Object.entries(expected))
    if (value !== undefined) transcript.transfer('expect', port, value);
  return outcome;
}

/**
 * Every value that the vectors expect is part of a result that equals the reference arithmetic.
 * @param fresh gives the pins of the model as it comes out of reset.
 */
export async function recordVectors(
  design: Design,
  fresh: () => Pins,
  map: RegisterMap,
): Promise<string> {
  const { handshake } = design;
  const transcript = new Transcript(fresh(), map);
  const random = new SeededRandom(1);
  for (const operation of design.operations) {
    for (const inputs of samplesOf(operation, random, handshake)) {
      const settings = Object.entries(inputSettings(operation.inputs, inputs));
      const title = [operation.id, ...settings.map((entry) => entry.join('='))].join(' ');
      transcript.lines.push(`# ${title}`);
      const { results } = await (handshake
        ? throughAdapter(transcript, fresh(), operation, inputs, handshake)
        : operation.drive(transcript, inputs));
      if (!sameResults(results, operation.expected(inputs))) {
        throw new SimulationError(
          `Nothing is exported: the hardware differs from the reference for ${title}.`,
        );
      }
    }
  }
  return `${transcript.lines.join('\n')}\n`;
}
