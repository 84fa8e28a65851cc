/** A core's protocol for k·P, as statements of C. */
import type { Firmware, FirmwareValue } from '#design';
import { wordCount } from '#sim';
import { portNamed, type RegisterMap } from './register-map';

/** They are arguments of the functions in rtl/export/driver/ that take a protocol. */
const GIVEN = ['k', 'x', 'y', 'hash', 'r', 's'];

export const macroOf = (port: string): string => `DEVICE_${port.replace(/\W/g, '_').toUpperCase()}`;

export const hexWord = (word: number | bigint): string =>
  `0x${word.toString(16).padStart(8, '0')}u`;

/** The lowest word first. */
export function numberConstant(name: string, value: bigint): string {
  const words = Array.from({ length: wordCount(value.toString(2).length) }, (_, index) =>
    hexWord((value >> BigInt(32 * index)) & 0xffffffffn),
  );
  const rows = words.join(', ').replace(/((?:\S+ ){6}\S+) /g, '$1\n    ');
  return `static const number ${name} = {\n    ${rows}};`;
}

export class CFirmware implements Firmware {
  needsRandom = false;
  private readonly statements: string[] = [];
  private readonly variables = new Set<string>();
  private readonly names = new Map<bigint, string>();
  private readonly small = new Map<string, number>();

  constructor(private readonly map: RegisterMap) {}

  get constants(): string[] {
    return [...this.names].map(([value, name]) => numberConstant(name, value));
  }

  get body(): string[] {
    const own = [...this.variables].filter((name) => !GIVEN.includes(name));
    return [...(own.length > 0 ? [`number ${own.join(', ')};`] : []), ...this.statements];
  }

  write(port: string, value: FirmwareValue): void {
    const words = this.wordsOf(port);
    if (typeof value !== 'number' || words > 1) {
      this.small.delete(port);
      this.statements.push(`set_number(bus, ${macroOf(port)}, ${words}, ${this.operand(value)});`);
    } else if (this.small.get(port) !== value) {
      this.small.set(port, value);
      this.statements.push(`set(bus, ${macroOf(port)}, ${value});`);
    }
  }

  writeRandom(port: string): void {
    this.needsRandom = true;
    this.small.delete(port);
    this.statements.push(`TRY(set_random(bus, ${macroOf(port)}, ${this.wordsOf(port)}));`);
  }

  read(port: string, into: string): void {
    this.variables.add(into);
    this.statements.push(`get_number(bus, ${macroOf(port)}, ${this.wordsOf(port)}, ${into});`);
  }

  strobe(port: string): void {
    this.statements.push(`set(bus, DEVICE_COMMAND, ${macroOf(port)});`);
  }

  waitFor(port: string): void {
    this.statements.push(`TRY(wait_for(bus, ${macroOf(port)}));`);
  }

  sendBytes(port: string, strobe: string, value: FirmwareValue): void {
    this.small.delete(port);
    this.statements.push(
      `send_bytes(bus, ${macroOf(port)}, ${macroOf(strobe)}, ${this.operand(value)});`,
    );
  }

  receiveBytes(port: string, strobe: string, into: string): void {
    this.statements.push(`receive_bytes(bus, ${macroOf(port)}, ${macroOf(strobe)}, ${into});`);
  }

  waitForPoint(isResult = true): void {
    this.statements.push(
      `TRY(wait_for_point(bus, DEVICE_${isResult ? 'INFINITY' : 'BAD_POINT'}));`,
    );
  }

  private wordsOf(port: string): number {
    return wordCount(portNamed(this.map, port).width);
  }

  private operand(value: FirmwareValue): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') return `(const number){${hexWord(value)}}`;
    if (!this.names.has(value)) this.names.set(value, `constant_${this.names.size + 1}`);
    return this.names.get(value)!;
  }
}
