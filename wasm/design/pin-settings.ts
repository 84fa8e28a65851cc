/** Inputs that are set by hand, as text: `0: a=5 start=1; 1: start=0`. */
import { InputError, quote } from '#base';
import { parseNumber, writeNumber } from '#input';
import { bitLength } from '#math';
import type { Signal } from '#sim';
import type { PinSetting } from './operation';

const USUAL_CYCLES = 32;
const MAX_CYCLES = 100_000;

function refuse(problem: string): never {
  throw new InputError(`pins: ${problem}.`, 'pins');
}

function readSetting(text: string, cycle: number, ports: readonly Signal[]): PinSetting {
  const [name, number] = text.split('=');
  if (!number) refuse(`${quote(text)} is not of the form port=value`);
  const port = ports.find((each) => each.name === name);
  if (!port)
    refuse(
      `there is no input ${quote(name)}. Choose from ${ports.map((each) => each.name).join(', ')}`,
    );
  const value = parseNumber(number, 'pins');
  if (bitLength(value) > port.width)
    refuse(`${number} does not fit the ${port.width} bits of ${name}`);
  return { cycle, port: name, value };
}

/** A later setting of a port in the same cycle wins. */
function tidyPins(settings: readonly PinSetting[]): PinSetting[] {
  const last = new Map(settings.map((each) => [`${each.cycle} ${each.port}`, each]));
  return [...last.values()].sort((a, b) => a.cycle - b.cycle);
}

export function readPins(text: string, ports: readonly Signal[]): PinSetting[] {
  const groups = text.split(/[;\n]/).filter((group) => group.trim());
  const settings = groups.flatMap((group) => {
    const [, cycle = '0', rest] = /^\s*(?:(\d+)\s*:)?(.*)$/s.exec(group)!;
    if (Number(cycle) > MAX_CYCLES) refuse(`the last cycle is ${MAX_CYCLES}`);
    const words = rest
      .replace(/\s*=\s*/g, '=')
      .split(/[\s,]+/)
      .filter(Boolean);
    return words.map((word) => readSetting(word, Number(cycle), ports));
  });
  return tidyPins(settings);
}

export function writePins(settings: readonly PinSetting[]): string {
  const inCycle = (cycle: number): string[] =>
    settings
      .filter((each) => each.cycle === cycle)
      .map(({ port, value }) => `${port}=${writeNumber(value)}`);
  const cycles = [...new Set(settings.map(({ cycle }) => cycle))];
  return cycles.map((cycle) => `${cycle}:${inCycle(cycle).join()}`).join(';') || '0:';
}

/** Unless given, the run goes on for a while after the last setting. */
export function readCycles(
  given: string | number | undefined,
  pins: readonly PinSetting[],
): number {
  if (given === undefined) return Math.min(MAX_CYCLES, (pins.at(-1)?.cycle ?? 0) + USUAL_CYCLES);
  const cycles = /^\d+$/.test(String(given)) ? Number(given) : 0;
  if (cycles >= 1 && cycles <= MAX_CYCLES) return cycles;
  throw new InputError(`cycles must be a whole number from 1 to ${MAX_CYCLES}.`, 'cycles');
}
