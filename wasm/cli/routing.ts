/** `--route` and `--device`, which `cost` and `sweep` share. */
import type { Command } from 'commander';
import { InputError } from '#base';
import {
  DEFAULT_DEVICE,
  DEVICES,
  findDevice,
  overflowWords,
  periodOf,
  RESOURCES,
  SPEED_GRADE,
  type Device,
  type Resource,
  type Routing,
} from '#design';
import type { Invocation } from './command';

export function addRoutingFlags(command: Command): void {
  const names = DEVICES.map(({ id }) => id).join(', ');
  command.option('--route', 'place and route with nextpnr, which takes minutes unless on record');
  command.option(
    '--device <name>',
    `the part to route for: ${names} (default: ${DEFAULT_DEVICE.id})`,
  );
}

/** Undefined without `--route`. */
export function deviceToRoute(invocation: Invocation): Device | undefined {
  if (invocation.has('route')) return findDevice(invocation.text('device'));
  if (invocation.has('device')) throw new InputError('--device needs --route.');
  return undefined;
}

export function routingRows(routing: Routing, totalCycles?: number): string[][] {
  const count = (value: number): string => value.toLocaleString('en');
  const part = `${findDevice(routing.device).label}, speed grade ${SPEED_GRADE}`;
  if (!routing.fits)
    return [
      ['Does not fit', part],
      ['', overflowWords(routing)],
    ];
  const { fmaxMHz, available, criticalPath: path } = routing;
  return [
    ['Routed', `${part}; the whole core behind its bus wrapper`],
    ['  Clock', `${fmaxMHz} MHz, a period of ${periodOf(routing).toFixed(2)} ns`],
    ...(totalCycles
      ? [['  Time', `${count(Number((totalCycles / fmaxMHz).toPrecision(4)))} µs`]]
      : []),
    ...(Object.keys(RESOURCES) as Resource[]).map((name) => [
      `  ${RESOURCES[name].replace(/^[a-z]/, (first) => first.toUpperCase())}`,
      `${count(routing[name])} of ${count(available[name])}`,
    ]),
    ['  Critical path', `${path.from} to ${path.to}`],
    ['', `${path.logicNs} ns in logic, over ${path.levels} levels, and ${path.wireNs} ns in wires`],
  ];
}
