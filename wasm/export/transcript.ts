/** A driver's work on the pins, as steps that a bus or a table in the hardware can repeat. */
import { type Design, type Inputs, type Operation, type Outcome } from '#design';
import { operandRoles, type Role } from '#design/own';
import type { Manifest, PhaseName, Pins, PinValues } from '#sim';
import { inputName } from './handshake';
import { portNamed, type RegisterMap } from './register-map';

export type Step =
  | { readonly kind: 'write' | 'expect'; readonly port: string; readonly value: bigint }
  /** One cycle, with these strobes high. */
  | { readonly kind: 'command'; readonly strobes: readonly (readonly [string, bigint])[] }
  | { readonly kind: 'wait'; readonly port: string; readonly cycles: number };

/** Passes a driver's steps on to the model, and writes them down. */
class Transcript implements Pins {
  readonly steps: Step[] = [];

  constructor(
    private readonly pins: Pins,
    private readonly map: RegisterMap,
  ) {}

  get cycle(): number {
    return this.pins.cycle;
  }

  get manifest(): Manifest {
    return this.pins.manifest;
  }

  phase(name: PhaseName): void {
    this.pins.phase(name);
  }

  constant(name: string): number {
    return this.pins.constant(name);
  }

  set(values: PinValues): void {
    this.noteWrites(values);
    this.pins.set(values);
  }

  step(values: PinValues = {}): void {
    this.noteWrites(values);
    this.steps.push({ kind: 'command', strobes: this.among(values, 'command') });
    this.pins.step(values);
  }

  read(port: string): bigint {
    const value = this.pins.read(port);
    this.steps.push({ kind: 'expect', port, value });
    return value;
  }

  async waitFor(port: string): Promise<void> {
    const start = this.cycle;
    await this.pins.waitFor(port);
    this.steps.push({ kind: 'wait', port, cycles: this.cycle - start });
  }

  private among(values: PinValues, vector: string): [string, bigint][] {
    return Object.entries(values)
      .filter(([name]) => portNamed(this.map, name).vector === vector)
      .map(([name, value]) => [name, BigInt(value)]);
  }

  private noteWrites(values: PinValues): void {
    for (const [port, value] of this.among(values, 'inputs'))
      this.steps.push({ kind: 'write', port, value });
  }
}

/** For a module behind its adapter, whose transfers are not those of the driver. */
function adapterSteps(
  roles: readonly Role[],
  inputs: Inputs,
  { cycles, results: [result] }: Outcome,
): Step[] {
  const values: Partial<Record<Role, bigint>> = {
    a: inputs.a,
    b: inputs.b,
    k: inputs.k[0],
    ...inputs.point,
  };
  const expected =
    'point' in result
      ? {
          infinity_o: BigInt(!result.point),
          ...(result.point && { x_o: result.point.x, y_o: result.point.y }),
        }
      : 'value' in result && { result_o: result.value };
  return [
    ...roles.map((role): Step => ({ kind: 'write', port: inputName(role), value: values[role]! })),
    { kind: 'command', strobes: [['start_i', 1n]] },
    { kind: 'wait', port: 'done_o', cycles },
    ...Object.entries(expected).map(([port, value]): Step => ({
      kind: 'expect',
      port,
      value: value!,
    })),
  ];
}

export interface Job {
  readonly operation: Operation;
  readonly inputs: Inputs;
}

export async function transcribe(
  { handshake }: Design,
  map: RegisterMap,
  pins: Pins,
  { operation, inputs }: Job,
): Promise<{ steps: Step[]; outcome: Outcome }> {
  const transcript = new Transcript(pins, map);
  const outcome = await operation.drive(handshake ? pins : transcript, inputs);
  const steps = handshake
    ? adapterSteps(operandRoles(handshake.does), inputs, outcome)
    : transcript.steps;
  return { steps, outcome };
}
