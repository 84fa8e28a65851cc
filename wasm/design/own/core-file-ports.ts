/** The keys `ports` and `tied` of core.yaml, held to the ports that the module has. */
import { quote } from '#base';
import { bitLength, type Field } from '#math';
import { readInteger, type CoreFile } from './core-file';
import {
  ONE_BIT_ROLES,
  operandRoles,
  OUTPUT_ROLES,
  pinOf,
  resultRoles,
  ROLES,
  type ModuleDescription,
  type OwnOperation,
  type OwnPort,
  type Role,
} from './description';
import type { Outline } from './outline';
import type { Entry } from './yaml-entry';

const CONTROL_ROLES: readonly Role[] = ['start', 'enable', 'ready', 'done', 'accept'];

function rolesOf(does: OwnOperation | undefined): Role[] {
  if (!does) return ['clock', 'reset'];
  const extra: Role[] = does === 'kp' ? ['curve_a', 'curve_b', 'infinity'] : [];
  return [
    'clock',
    'reset',
    ...CONTROL_ROLES,
    ...operandRoles(does),
    'modulus',
    ...resultRoles(does),
    ...extra,
  ];
}

function portNamed(
  entry: Entry,
  name: string,
  direction: OwnPort['direction'],
  { top, ports }: Outline,
): OwnPort {
  const offered = ports.filter((port) => port.direction === direction);
  const port = offered.find((each) => each.name === name);
  const names = offered.map((each) => each.name).join(', ') || 'none';
  return port ?? entry.fail(`${top} has no ${direction} ${quote(name)}. It has ${names}.`);
}

/** A scalar may be as short as the group's order, and a polynomial may lack its leading term. */
function leastWidth(role: Role, field: Field): number {
  if (role === 'k') return 1;
  if (role !== 'modulus' || field.kind === 'prime') return field.bits;
  return bitLength(field.modulus ^ (1n << BigInt(field.bits)));
}

function readPort(role: Role, entry: Entry, outline: Outline, field: Field | undefined): string {
  const written = entry.text().replace(/^[~!]\s*/, '!');
  const { port: name, level } = pinOf(written);
  const { width } = portNamed(
    entry,
    name,
    OUTPUT_ROLES.includes(role) ? 'output' : 'input',
    outline,
  );
  const isOneBit = ONE_BIT_ROLES.includes(role);
  if (isOneBit && width > 1) entry.fail(`${name} has ${width} bits, and "${role}" must have one.`);
  if (level === 0 && (!isOneBit || role === 'clock')) entry.fail(`"${role}" cannot be inverted.`);
  if (!isOneBit && width < leastWidth(role, field!))
    entry.fail(
      `${name} has ${width} bits, and the field ${field!.bits}. Check the curve and the parameters.`,
    );
  return written;
}

function requireTiming(
  file: CoreFile,
  ports: ModuleDescription['ports'],
  entries: Partial<Record<Role, Entry>>,
): void {
  const place = file.ports ?? file.whole;
  if (!ports.clock) {
    const clocked = CONTROL_ROLES.map((role) => entries[role]).find(Boolean) ?? file.latency;
    clocked?.fail(`"${clocked.key}" needs a clock. Name it as "clock" under "ports".`);
  } else if (ports.done) {
    file.latency?.fail('Give "latency" or a port for "done", not both.');
  } else if (!file.latency) {
    place.fail(
      'Name the port for "done", or give "latency", the clock edges from the operands to the result.',
    );
  }
  if (file.oneshot && !ports.reset) file.oneshot.fail('"oneshot" needs a port for "reset".');
}

export function portsIn(
  file: CoreFile,
  outline: Outline,
  does: OwnOperation | undefined,
  field: Field | undefined,
): Pick<ModuleDescription, 'ports' | 'tied'> {
  const place = file.ports ?? file.whole;
  const entries = file.ports?.fields(rolesOf(does)) ?? {};
  const ports: Partial<Record<Role, string>> = {};
  const users = new Map<string, string>();
  const claim = (entry: Entry, name: string, user: string): void => {
    const other = users.get(name);
    const startsByReset = [other, user].sort().join() === 'reset,start';
    if (other && !startsByReset) entry.fail(`${name} is already given as "${other}".`);
    users.set(name, user);
  };
  for (const [role, entry] of Object.entries(entries) as [Role, Entry][]) {
    ports[role] = readPort(role, entry, outline, field);
    claim(entry, pinOf(ports[role]).port, role);
  }
  const tied = (file.tied?.pairs() ?? []).map((entry) => {
    const { name, width } = portNamed(entry, entry.key, 'input', outline);
    const value = readInteger(entry, entry.text());
    if (bitLength(value) > width)
      entry.fail(`${entry.text()} does not fit the ${width} bits of ${name}.`);
    claim(entry, name, 'tied');
    return [name, value.toString(16)];
  });
  if (does) {
    const lacking = [...operandRoles(does), ...resultRoles(does)].find((role) => !ports[role]);
    if (lacking) place.fail(`"ports" lacks "${lacking}", ${ROLES[lacking]}.`);
    const loose = outline.ports.find(
      ({ name, direction }) => direction === 'input' && !users.has(name),
    );
    if (loose)
      place.fail(
        `Nothing drives the input ${loose.name}. Give it a role under "ports", or a value under "tied".`,
      );
    requireTiming(file, ports, entries);
  } else {
    file.latency?.fail('"latency" needs "does".');
  }
  return { ports, tied: Object.fromEntries(tied) };
}
