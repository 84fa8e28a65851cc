/** Where each port of a core sits behind rtl/export/axi_lite_registers.sv. */
import { clockAndReset, wordCount, type Clocking, type Port } from '#sim';

export const COMMAND_ADDRESS = 0;
const FIRST_INPUT_ADDRESS = 4;
const FIRST_OUTPUT_ADDRESS = 0x800;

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
  const firstAddress = { inputs: FIRST_INPUT_ADDRESS, outputs: FIRST_OUTPUT_ADDRESS };
  const ports = pins
    .filter(({ name }) => !clockAndReset(clocking).includes(name))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, width, direction }): MappedPort => {
      const vector =
        direction === 'output' ? 'outputs' : strobes.includes(name) ? 'command' : 'inputs';
      const lowBit = used[vector];
      used[vector] += vector === 'command' ? width : 32 * wordCount(width);
      const address = vector === 'command' ? COMMAND_ADDRESS : firstAddress[vector] + lowBit / 8;
      return { name, width, vector, lowBit, address };
    })
    .sort((a, b) => a.address - b.address);
  return { ports, inputWords: used.inputs / 32, outputWords: used.outputs / 32 };
}

export function addressText(address: number): string {
  return address.toString(16).padStart(3, '0');
}
