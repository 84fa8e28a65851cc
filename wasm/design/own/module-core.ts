/** Makes a core of a person's module. */
import { mask, type Field } from '#math';
import type { Core, Design, Hardware } from '../descriptor';
import { fieldOperation, scalarMultiplication, type Operation } from '../operation';
import { curveOf, type Parameters } from '../parameters';
import { pinOf, type Handshake, type ModuleDescription, type OwnOperation } from './description';
import { clockingOf, driveModule } from './driver';
import { fieldOf, flagOf, literalsOf, parameterSpec, problemSpec } from './parameters';
import { topicOf } from './topic';

/** Far beyond a bit-serial unit, yet soon reached by one that never finishes. */
export function cycleLimitOf(does: OwnOperation, { bits }: Field): number | undefined {
  if (does === 'kp') return undefined;
  return Math.max(1000, does === 'inv' ? 16 * bits * bits : 100 * bits);
}

/** A port without room for the polynomial's leading term takes the rest. */
function constantsFor(module: ModuleDescription, parameters: Parameters): Record<string, string> {
  const { ports, pins } = module;
  const field = fieldOf(module);
  const isNarrow = pins.some(({ name, width }) => name === ports.modulus && width <= field.bits);
  const curve = module.does === 'kp' ? curveOf(parameters) : undefined;
  const values = [
    [ports.modulus, isNarrow ? field.modulus & mask(field.bits) : field.modulus],
    [ports.curve_a, curve?.a],
    [ports.curve_b, curve?.b],
  ] as const;
  return Object.fromEntries(
    values.flatMap(([port, value]) => (port ? [[port, value!.toString(16)]] : [])),
  );
}

export function handshakeOf(module: ModuleDescription, parameters: Parameters): Handshake {
  const { does, ports, tied, latency, oneshot } = module;
  const varying = latency?.parameter ? Number(parameters[flagOf({ name: latency.parameter })]) : 0;
  return {
    does: does!,
    ports,
    fixed: { ...tied, ...constantsFor(module, parameters) },
    latency: latency && Math.max(0, latency.cycles + varying),
    oneshot,
  };
}

function operationOf(
  module: ModuleDescription,
  handshake: Handshake,
  parameters: Parameters,
): Operation {
  const { does, ports } = handshake;
  const field = fieldOf(module);
  return {
    ...(does === 'kp' ? scalarMultiplication(curveOf(parameters)) : fieldOperation(field, does)),
    timing: ports.done ? undefined : 'constant',
    cycleLimit: ports.done ? cycleLimitOf(does, field) : undefined,
    drive: (pins, inputs) => driveModule(pins, handshake, inputs),
  };
}

function byHand({ pins, ports, tied }: ModuleDescription): Operation {
  const free = pins.filter(
    ({ name, direction }) => direction === 'input' && name !== ports.clock && !(name in tied),
  );
  const reset = pinOf(ports.reset ?? '');
  const inputs = free.map(({ name, width }) => ({
    name,
    width,
    resting: BigInt(name === reset.port && reset.level === 0),
  }));
  return {
    id: 'pins',
    label: 'Inputs set by hand',
    inputs: [{ kind: 'pins', ports: inputs }],
    resultBits: 0,
    expected: () => [],
    async drive(driven, { pins: settings, cycles }) {
      driven.phase({ id: 'run', label: 'Run' });
      for (const { cycle, port, value } of settings.filter((each) => each.cycle <= cycles)) {
        while (driven.cycle < cycle) driven.step();
        driven.set({ [port]: value });
      }
      while (driven.cycle < cycles) driven.step();
      return { cycles, results: [] };
    },
  };
}

function designOf(module: ModuleDescription, parameters: Parameters): Design {
  const { top, files, given, does, ports, tied } = module;
  const handshake = does && handshakeOf(module, parameters);
  const hardware: Hardware = {
    top,
    parameters: literalsOf(module, parameters),
    clocking: clockingOf(handshake ?? { ports, fixed: tied }),
    overlay: files,
    files: given,
  };
  return {
    operations: [handshake ? operationOf(module, handshake, parameters) : byHand(module)],
    handshake,
    hardware: () => hardware,
    instruments: () => (handshake ? { topic: (frame) => topicOf(handshake, frame) } : {}),
  };
}

export function moduleCore(module: ModuleDescription): Core {
  const { id, name, top, does, parameters } = module;
  return {
    id,
    title: name,
    own: module,
    isBare: does !== 'kp',
    parameters: [problemSpec(module), ...parameters.map((each) => parameterSpec(each, top))],
    catalogue: [Object.fromEntries(parameters.map((each) => [flagOf(each), each.values]))],
    design: (chosen) => designOf(module, chosen),
  };
}
