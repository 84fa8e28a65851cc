/** Names do not tell all. So the likely readings of a module's ports are tried on its model. */
import { Model, Recorder, RunStopped } from '#sim';
import { resolveInputs } from '../inputs';
import type { Inputs, Operation } from '../operation';
import { sameResults } from '../simulate';
import { pinOf, type Handshake, type Ports } from './description';
import { awaitResult, clockingOf, readResult, switched } from './driver';

const LONGEST_LATENCY = 5000;
const KP_TRIAL_CYCLES = 3_000_000;

const inverted = (written: string): string =>
  written.startsWith('!') ? written.slice(1) : `!${written}`;

/** The guess first, then with the other polarity, with the start held, and without waiting for `ready`. */
function readingsOf(guess: Ports): Ports[] {
  const { reset, start } = guess;
  const startsByReset = start === reset;
  const flipped = reset
    ? [{ ...guess, reset: inverted(reset), ...(startsByReset && { start: inverted(reset) }) }]
    : [];
  return [guess, ...flipped]
    .flatMap(({ start: pulse, ...rest }): Ports[] => [
      { ...rest, ...(pulse && { start: pulse }) },
      ...(pulse && !startsByReset ? [{ ...rest, enable: pulse }] : []),
    ])
    .flatMap(({ ready, ...rest }) => (ready ? [{ ...rest, ready }, rest] : [rest]));
}

/** The first cycle in which the result is right, with the operands held. */
async function latencyOf(
  pins: Recorder,
  handshake: Handshake,
  operation: Operation,
  inputs: Inputs,
): Promise<number | undefined> {
  const expected = operation.expected(inputs);
  const { start } = await awaitResult(pins, { ...handshake, latency: 0 }, inputs);
  for (let edges = 0; edges <= LONGEST_LATENCY; edges = pins.cycle - start) {
    if (sameResults([readResult(pins, handshake)], expected)) return edges;
    pins.step();
    pins.set(switched(handshake.ports.start, false));
  }
  return undefined;
}

export interface Trial {
  readonly ports: Ports;
  readonly latency?: number;
  /** Whether the default inputs gave the right result. */
  readonly isRight: boolean;
}

async function attempt(
  bytes: Uint8Array,
  handshake: Handshake,
  operation: Operation,
): Promise<Trial | null> {
  const { ports } = handshake;
  const inputs = resolveInputs(operation.inputs, {});
  const cycleLimit = ports.done ? (operation.cycleLimit ?? KP_TRIAL_CYCLES) : 2 * LONGEST_LATENCY;
  const pins = new Recorder(await Model.load(bytes, { clocking: clockingOf(handshake) }), [], {
    cycleLimit,
  });
  try {
    if (ports.clock && !ports.done) {
      const latency = await latencyOf(pins, handshake, operation, inputs);
      return { ports, latency, isRight: latency !== undefined };
    }
    const { result } = await awaitResult(pins, handshake, inputs);
    return { ports, isRight: sameResults([result], operation.expected(inputs)) };
  } catch (error) {
    if (error instanceof RunStopped) return null;
    throw error;
  }
}

/** The first reading that gives the right result. A module that is wrong in all keeps the first that finishes. */
export async function tryPorts(
  bytes: Uint8Array,
  guess: Handshake,
  operation: Operation,
): Promise<Trial> {
  let finished: Trial | undefined;
  for (const ports of readingsOf(guess.ports)) {
    const trial = await attempt(bytes, { ...guess, ports }, operation);
    if (trial?.isRight) return trial;
    // Held in reset, a module that is never busy would seem to finish.
    if (trial && pinOf(ports.reset ?? '').level === pinOf(guess.ports.reset ?? '').level)
      finished ??= trial;
  }
  return finished ?? { ports: guess.ports, isRight: false };
}
