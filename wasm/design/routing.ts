/** The parts that designs are placed and routed on, and what comes of that. */
import { InputError, quote } from '#base';
import type { Cost } from './cost-model';

export const RESOURCES = {
  luts: '4-input LUTs',
  flipFlops: 'flip-flops',
  dsp: 'DSP blocks',
  blockRams: 'block RAMs',
} as const;

export type Resource = keyof typeof RESOURCES;
export type Resources = Readonly<Record<Resource, number>>;

export interface Device {
  readonly id: string;
  readonly label: string;
  readonly package: string;
  readonly available: Resources;
}

export const SPEED_GRADE = 8;

function ecp5(size: number, pkg: string, luts: number, dsp: number, blockRams: number): Device {
  const available = { luts, flipFlops: luts, dsp, blockRams };
  return { id: `ecp5-${size}k`, label: `ECP5-${size}`, package: pkg, available };
}

/** Lattice's LFE5U parts, as nextpnr counts their resources. */
export const DEVICES: readonly Device[] = [
  ecp5(25, 'CABGA381', 24_288, 28, 56),
  ecp5(45, 'CABGA381', 43_848, 72, 108),
  ecp5(85, 'CABGA756', 83_640, 156, 208),
];

export const DEFAULT_DEVICE = DEVICES[2];

export const MAP_TO_ECP5 = 'synth_ecp5 -nowidelut';

export function nextpnrFlags(device: Device): string[] {
  const size = device.id.replace('ecp5-', '--');
  return [size, '--package', device.package, '--speed', String(SPEED_GRADE)];
}

/** Also by the names on a datasheet: "ECP5-45", "LFE5U-45F". */
export function findDevice(name = DEFAULT_DEVICE.id): Device {
  const size = /^(?:ecp5|lfe5u)[-_ ]?(\d+)[kf]?$/i.exec(name.trim())?.[1];
  const device = DEVICES.find(({ id }) => id === `ecp5-${size}k`);
  if (device) return device;
  const known = DEVICES.map(({ id }) => id).join(', ');
  throw new InputError(`Unknown device ${quote(name)}. Choose from ${known}.`, 'device');
}

export interface RoutedPath {
  /** Registers or memories, by their names in the RTL. */
  readonly from: string;
  readonly to: string;
  /** The two add up to the clock period. Logic includes the flip-flops at both ends. */
  readonly logicNs: number;
  readonly wireNs: number;
  /** The look-up tables that it passes. */
  readonly levels: number;
  /** Those on the way that synthesis has left their names, in order. */
  readonly signals: readonly string[];
}

interface Utilisation extends Resources {
  readonly device: string;
  readonly available: Resources;
}

export interface RoutedDesign extends Utilisation {
  readonly fits: true;
  readonly fmaxMHz: number;
  readonly criticalPath: RoutedPath;
}

export interface OversizedDesign extends Utilisation {
  readonly fits: false;
  readonly fmaxMHz: null;
  readonly criticalPath: null;
  readonly overflows: readonly Resource[];
  /** A design that is far too large is refused before it is mapped, on our other figures. */
  readonly countedBy: 'estimate' | 'synthesis' | 'nextpnr';
}

/** A whole core behind its bus wrapper, on one device. */
export type Routing = RoutedDesign | OversizedDesign;

export const periodOf = ({ fmaxMHz }: RoutedDesign): number => 1000 / fmaxMHz;

/** The generic flow has no RAM, and so makes far too much of a memory. Then the 6-input count is the guide. */
const MOST_LUT4_PER_LUT6 = 1.6;

/** What a design should come to on an ECP5. */
export function expectedUse({ lut4, lut6, flipFlops, dsp, blockRams }: Cost): Resources {
  const luts = Math.round(Math.min(lut4, MOST_LUT4_PER_LUT6 * lut6));
  return { luts, flipFlops, dsp, blockRams };
}

export function overflowsOf(used: Resources, { available }: Device): Resource[] {
  return (Object.keys(RESOURCES) as Resource[]).filter((name) => used[name] > available[name]);
}

/** "It needs about 110,000 4-input LUTs, and the ECP5-85 has 83,640." */
export function overflowWords(design: OversizedDesign): string {
  const count = (value: number): string => value.toLocaleString('en');
  const about = design.countedBy === 'nextpnr' ? '' : 'about ';
  const needs = design.overflows.map((name) => `${about}${count(design[name])} ${RESOURCES[name]}`);
  const has = design.overflows.map((name) => count(design.available[name]));
  const by = about && `By its ${design.countedBy}, `;
  return `${by ? `${by}it` : 'It'} needs ${needs.join(' and ')}, and the ${findDevice(design.device).label} has ${has.join(' and ')}.`;
}
