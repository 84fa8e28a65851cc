import type { Frame } from '#sim';
import { pinOf, resultRoles, type Handshake } from './description';

/** What a module's handshake says of a cycle. */
export function topicOf({ does, ports, latency = 0 }: Handshake, frame: Frame): string {
  const isOn = (written: string): boolean =>
    frame.number(pinOf(written).port) === pinOf(written).level;
  const level = (written: string): string =>
    `${pinOf(written).port} is ${pinOf(written).level ? 'high' : 'low'}`;
  const result = `the result is on ${resultRoles(does)
    .map((role) => ports[role])
    .join(' and ')}`;
  if (!ports.clock) return `There is no clock, so ${result} at once`;
  if (ports.start && isOn(ports.start)) {
    const isTaken = !ports.ready || isOn(ports.ready);
    return `${level(ports.start)}, ${isTaken ? 'so the next clock edge starts the operation' : 'and waits for the module to be ready'}`;
  }
  if (ports.done)
    return frame.cycle > 0 && isOn(ports.done)
      ? `${level(ports.done)}: ${result}`
      : `The module works until ${level(ports.done)}`;
  return frame.cycle < latency
    ? `The operands have had ${frame.cycle} of their ${latency} clock edges`
    : `Now ${result}`;
}
