/** Where each port of a core sits behind rtl/export/axi_lite_registers.sv. */
import { clockAndReset, SimulationError, wordCount, type Clocking, type Port } from '#sim';

export const COMMAND_ADDRESS = 0;
export const FIRST_ADDRESS = { inputs: 4, outputs: 0x800 };

export interface MappedPort {
  readonly name: string;
  readonly width: number;
  /** The vector of the register block that holds the port, and its lowest bit there. */
  readonly vector: 'command' | 'inputs' | 'outputs';
  readonly lowBit: number;
  readonly address: number;
}

export interface RegisterMap {
  readonly ports: readonly MappedPort[];
  readonly inputWords: number;
  readonly outputWords: number;
}

/** Strobes share the command word, so that one write can raise several in the same cycle. Ports go by name. */
export function mapRegisters(
  pins: readonly Port[],
  strobes: readonly string[],
  clocking: Clocking,
): RegisterMap {
  const used = { command: 0, inputs: 0, outputs: 0 };
  const ports = pins
    .filter(({ name }) => !clockAndReset(clocking).includes(name))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, width, direction }): MappedPort => {
      const vector =
        direction === 'output' ? 'outputs' : strobes.includes(name) ? 'command' : 'inputs';
      const lowBit = used[vector];
      used[vector] += vector === 'command' ? width : 32 * wordCount(width);
      const address = vector === 'command' ? COMMAND_ADDRESS : FIRST_ADDRESS[vector] + lowBit / 8;
      return { name, width, vector, lowBit, address };
    })
    .sort((a, b) => a.address - b.address);
  return { ports, inputWords: used.inputs / 32, outputWords: used.outputs / 32 };
}

/** The same in every export, so that firmware can find out which one it has. */
export const IDENTITY_ADDRESS = 0xff0;
const COMMAND_BITS = 32;

/** What an export adds to the ports of its core. */
export const GUARD_PORTS = {
  clear_i: [
    'command',
    'wipes the operands and all that was made from them, and stops any operation',
  ],
  irq_acknowledge_i: ['command', 'lowers the interrupt'],
  write_constant_i: [
    'command',
    'takes data_i as the constant of the curve that only the check needs',
  ],
  irq_enable_i: ['inputs', 'lets the pin irq_o rise at the end of an operation or a clear'],
  available_o: ['outputs', 'low during a clear, when all else is ignored'],
  error_o: ['outputs', 'with done_o: the operation was refused, and there is no result'],
} as const;

export type GuardPort = keyof typeof GUARD_PORTS;

/** After the core's own, which keep their places. Strobes count down from the top of the command word. */
export function withGuardPorts(map: RegisterMap, names: readonly GuardPort[]): RegisterMap {
  const words = { inputs: map.inputWords, outputs: map.outputWords };
  const added = names.map((name): MappedPort => {
    const [vector] = GUARD_PORTS[name];
    if (vector === 'command') {
      const lowBit = COMMAND_BITS - 1 - Object.keys(GUARD_PORTS).indexOf(name);
      return { name, width: 1, vector, lowBit, address: COMMAND_ADDRESS };
    }
    const lowBit = 32 * words[vector]++;
    return { name, width: 1, vector, lowBit, address: FIRST_ADDRESS[vector] + lowBit / 8 };
  });
  const ports = [...map.ports, ...added].sort(
    (a, b) => a.address - b.address || a.lowBit - b.lowBit,
  );
  return { ports, inputWords: words.inputs, outputWords: words.outputs };
}

export function portNamed({ ports }: RegisterMap, name: string): MappedPort {
  const port = ports.find((each) => each.name === name);
  if (!port) throw new SimulationError(`The driver uses ${name}, which is not a port.`);
  return port;
}

export function addressText(address: number): string {
  return address.toString(16).padStart(3, '0');
}
