/** A design of a person's own as plain data: its core.yaml, its files, and what the tools found. */
import type { Sources } from '#sim';
import type { Settings } from '../parameters';

export const OWN_OPERATIONS = ['add', 'sqr', 'mul', 'inv', 'kp'] as const;
export type OwnOperation = (typeof OWN_OPERATIONS)[number];

/** What each port can be for, in the words of messages and of core.yaml's comments. */
export const ROLES = {
  clock: 'the clock',
  reset: 'the reset',
  start: 'starts the operation',
  enable: 'held from the start until done',
  ready: 'says that a start is taken',
  done: 'says that the result is there',
  accept: 'takes the result, and is always on',
  a: 'the operand a',
  b: 'the operand b',
  k: 'the scalar',
  x: "the point's x",
  y: "the point's y",
  modulus: 'the field polynomial or prime',
  curve_a: 'the curve constant a',
  curve_b: 'the curve constant b',
  result: 'the result',
  result_x: "the result's x",
  result_y: "the result's y",
  infinity: 'says that the result is the point at infinity',
} as const;
export type Role = keyof typeof ROLES;

export const OUTPUT_ROLES: readonly Role[] = [
  'ready',
  'done',
  'result',
  'result_x',
  'result_y',
  'infinity',
];
export const ONE_BIT_ROLES: readonly Role[] = [
  'clock',
  'reset',
  'start',
  'enable',
  'ready',
  'done',
  'accept',
  'infinity',
];

export function operandRoles(does: OwnOperation): Role[] {
  if (does === 'kp') return ['k', 'x', 'y'];
  return does === 'add' || does === 'mul' ? ['a', 'b'] : ['a'];
}

export function resultRoles(does: OwnOperation): Role[] {
  return does === 'kp' ? ['result_x', 'result_y'] : ['result'];
}

/** A port, with `!` in front if it is active low. */
export type Ports = Readonly<Partial<Record<Role, string>>>;

export function pinOf(written: string): { port: string; level: 0 | 1 } {
  return written.startsWith('!')
    ? { port: written.slice(1), level: 0 }
    : { port: written, level: 1 };
}

/** How to have one design of a module do its operation. */
export interface Handshake {
  readonly does: OwnOperation;
  readonly ports: Ports;
  /** In hex, the inputs that never change: those that core.yaml ties, and the modulus. */
  readonly fixed: Readonly<Record<string, string>>;
  /** For a module without `done`: the clock edges from its operands to its result. */
  readonly latency?: number;
  /** It needs a reset before each operation. */
  readonly oneshot?: boolean;
}

export interface OwnParameter {
  /** In the RTL. */
  readonly name: string;
  readonly width: number;
  /** The first is the default. One of over 31 bits is in hex. */
  readonly values: readonly (number | string)[];
}

export interface OwnPort {
  readonly name: string;
  readonly direction: 'input' | 'output';
  readonly width: number;
}

interface Described {
  /** Its name in links. */
  readonly id: string;
  readonly name: string;
  /** By the paths that the tools see. */
  readonly files: Sources;
  /** Those of the files that a tool is given, in order. */
  readonly given: readonly string[];
  /** A core.yaml that makes the same design of those files. */
  readonly coreFile: string;
  /** How a command names the design. */
  readonly folder: string;
  /** Where each of the files lies, from that folder. */
  readonly origins: Readonly<Record<string, string>>;
}

export interface ModuleDescription extends Described {
  readonly kind: 'module';
  readonly top: string;
  readonly does?: OwnOperation;
  /** A named curve, a custom one, or `prime` in hex. Empty without `does`. */
  readonly field: Settings;
  readonly parameters: readonly OwnParameter[];
  readonly ports: Ports;
  readonly tied: Handshake['fixed'];
  /** Cycles, on top of a parameter's value if one is named. */
  readonly latency?: { readonly cycles: number; readonly parameter?: string };
  readonly oneshot?: boolean;
  /** With the default parameters. */
  readonly pins: readonly OwnPort[];
}

/** What a multiplier was measured to do. */
export interface MultiplierTiming {
  /** The clock edges from a start to its product. */
  readonly edges: number;
  /** The fewest cycles from one start to the next. */
  readonly interval: number;
  /** Whether the operands must stay after the cycle of the start. */
  readonly holds: boolean;
}

export interface VariantDescription extends Described {
  readonly kind: 'variant';
  readonly base: string;
  /** The base core's parameters whose defaults differ. */
  readonly defaults: Settings;
  readonly multiplier?: {
    readonly module: ModuleDescription;
    /** For each of the module's designs, by `designKey`: its timing, or why it cannot serve. */
    readonly timings: Readonly<Record<string, MultiplierTiming | string>>;
  };
}

export type Description = ModuleDescription | VariantDescription;

export interface PluggedMultiplier extends MultiplierTiming {
  /** Its instance, on nets called `clk_i`, `rst_ni` and as given. */
  instance(nets: { start: string; a: string; b: string; result: string }): string;
}
