/** Works the pins of a module that takes its operands and gives its result on parallel ports. */
import { InputError } from '#base';
import { bitLength } from '#math';
import {
  hasRegisters,
  MissingNameError,
  type Clocking,
  type PhaseName,
  type Pins,
  type PinValues,
  type Port,
} from '#sim';
import type { Inputs, Outcome, Result } from '../operation';
import { operandRoles, pinOf, resultRoles, type Handshake, type Role } from './description';

/** Long enough for a reset that passes a synchroniser, or a short pipeline. */
const RESET_EDGES = 8;
const SETTLING_EDGES = 4;
/** A `done` that is still high from before may take so long to fall. */
const FALLING_EDGES = 3;

const WAITING: PhaseName = { id: 'load', label: 'Wait until ready' };
const RUNNING: PhaseName = { id: 'run', label: 'Run' };
const LAST_LOGIC: PhaseName = { id: 'read', label: 'Logic behind the last register' };

function portOf({ manifest }: Pins, name: string): Port {
  const port = manifest.ports.find((each) => each.name === name);
  if (!port) throw new MissingNameError(`port ${name}`);
  return port;
}

/** The value that turns a one-bit input on or off; nothing if the module has no such port. */
export function switched(written: string | undefined, isOn: boolean): PinValues {
  if (!written) return {};
  const { port, level } = pinOf(written);
  return { [port]: isOn ? level : 1 - level };
}

export function isOn(pins: Pins, written: string): boolean {
  const { port, level } = pinOf(written);
  return pins.read(port) === BigInt(level);
}

function waitUntilOn(pins: Pins, written: string): Promise<void> {
  const { port, level } = pinOf(written);
  return pins.waitFor(port, undefined, level);
}

export function clockingOf({
  ports,
  fixed,
  does,
}: Pick<Handshake, 'ports' | 'fixed'> & { does?: string }): Clocking {
  const resting = {
    ...switched(ports.start, false),
    ...switched(ports.enable, false),
    ...switched(ports.accept, true),
  };
  const isReset = (port: string): boolean => port === pinOf(ports.reset ?? '').port;
  return {
    clock: ports.clock ?? null,
    reset: ports.reset ? pinOf(ports.reset) : null,
    heldEdges: ports.reset ? RESET_EDGES : 0,
    // By hand, cycle 0 is the first after the reset.
    idleEdges: does && ports.clock ? SETTLING_EDGES : 0,
    resting: {
      ...Object.fromEntries(
        Object.keys(resting)
          .filter((port) => resting[port] && !isReset(port))
          .map((port) => [port, '1']),
      ),
      ...fixed,
    },
  };
}

/** The operands by their ports. Refuses one that its port cannot hold. */
export function operandPins(pins: Pins, { does, ports }: Handshake, inputs: Inputs): PinValues {
  const values: Partial<Record<Role, bigint>> = {
    a: inputs.a,
    b: inputs.b,
    k: inputs.k[0],
    ...inputs.point,
  };
  const entries = operandRoles(does).map((role) => {
    const [value, { name, width }] = [values[role]!, portOf(pins, ports[role]!)];
    if (bitLength(value) <= width) return [name, value];
    throw new InputError(
      `${role} has ${bitLength(value)} bits, and the port ${name} only ${width}.`,
      role,
    );
  });
  return Object.fromEntries(entries);
}

/** Without a flag for it, (0, 0) stands for the point at infinity: it lies on none of our curves. */
export function readResult(pins: Pins, { does, ports }: Handshake): Result {
  const [x, y] = resultRoles(does).map((role) => pins.read(ports[role]!));
  if (does !== 'kp') return { value: x };
  const isInfinite = ports.infinity ? isOn(pins, ports.infinity) : x === 0n && y === 0n;
  return { point: isInfinite ? null : { x, y } };
}

export interface Arrival {
  /** The cycle of the start, and the clock edges from there until the result was on its port. */
  readonly start: number;
  readonly edges: number;
  readonly result: Result;
}

/** Keeps the operands on their ports throughout, which suits a module that stores them too. */
export async function awaitResult(
  pins: Pins,
  handshake: Handshake,
  inputs: Inputs,
): Promise<Arrival> {
  const { ports, latency = 0 } = handshake;
  const wasDone = ports.done && isOn(pins, ports.done);
  // A valid signal does not wait for ready, which may well depend on it.
  pins.set({
    ...operandPins(pins, handshake, inputs),
    ...switched(ports.start, true),
    ...switched(ports.enable, true),
  });
  pins.phase(WAITING);
  if (ports.ready) await waitUntilOn(pins, ports.ready);
  pins.phase(RUNNING);
  const start = pins.cycle;
  const now = (): Arrival => ({
    start,
    edges: pins.cycle - start,
    result: readResult(pins, handshake),
  });
  const needsNoEdge = ports.done
    ? isOn(pins, ports.done) &&
      (!wasDone || !Object.values(pins.manifest.modules).some(hasRegisters))
    : latency === 0;
  if (needsNoEdge) return now();

  const staysDone = ports.done && isOn(pins, ports.done);
  pins.step();
  pins.set(switched(ports.start, false));
  if (!ports.done) {
    while (pins.cycle < start + latency) pins.step();
    return now();
  }
  if (staysDone) {
    const atOnce = now();
    while (isOn(pins, ports.done) && pins.cycle <= start + FALLING_EDGES) pins.step();
    if (isOn(pins, ports.done)) return atOnce;
  }
  await waitUntilOn(pins, ports.done);
  return now();
}

/** Logic between the last register and the result needs a clock period too, and so counts as a cycle. */
export async function driveModule(
  pins: Pins,
  handshake: Handshake,
  inputs: Inputs,
): Promise<Outcome> {
  const { does, ports } = handshake;
  const { start, edges, result } = await awaitResult(pins, handshake, inputs);
  const isRegistered =
    edges > 0 && resultRoles(does).every((role) => portOf(pins, ports[role]!).isRegistered);
  const cycles = edges + Number(!isRegistered);
  if (pins.cycle < start + cycles) {
    if (edges > 0) pins.phase(LAST_LOGIC);
    pins.step();
  }
  pins.set({ ...switched(ports.start, false), ...switched(ports.enable, false) });
  return { cycles, results: [result], readIn: start + edges };
}
