/** What Verilator's elaboration says of a design. It travels inside each model. */
import type { Clocking } from './clocking';
import { splitName } from './signals';

/** The names of an enumerated type's values. */
export type StateNames = Readonly<Record<number, string>>;

export interface StructField {
  /** With those of the structs around it: `banks.a.write`. */
  readonly name: string;
  readonly low: number;
  readonly width: number;
  /** Its key in `enums`. */
  readonly type?: string;
}

export interface Variable {
  readonly line: number;
  /** Its key in `enums` or `structs`. */
  readonly type?: string;
  /** Whether a clock edge sets it. */
  readonly isRegister?: true;
}

/** Paths lead through generate blocks, without their indices: `gen_lane.u_unit`. */
export interface Module {
  readonly file: string;
  readonly line: number;
  /** Signals and parameters, by path. */
  readonly variables: Readonly<Record<string, Variable>>;
  /** The module of each instance, by path. */
  readonly instances: Readonly<Record<string, string>>;
}

export interface Port {
  readonly name: string;
  readonly direction: 'input' | 'output';
  readonly width: number;
  /** Whether an output comes straight from registers, with no logic behind them. */
  readonly isRegistered?: true;
}

/** A port, register or instance of the top module. */
export interface Part {
  /** Its path, with indices. */
  readonly name: string;
  readonly kind: 'input' | 'output' | 'register' | 'instance';
  /** Of an instance: its module, and the names of its outputs. */
  readonly module?: string;
  readonly outputs?: readonly string[];
  /** The parts that feed it, directly or through the top module's own logic. */
  readonly sources: readonly string[];
}

export interface Manifest {
  readonly top: string;
  readonly clocking: Clocking;
  /** Those that declare a package or an instantiated module, in an order that every tool accepts. */
  readonly files: readonly string[];
  readonly packages: readonly string[];
  /** By name. What differs between a module's instances is merged. */
  readonly modules: Readonly<Record<string, Module>>;
  readonly ports: readonly Port[];
  readonly parts: readonly Part[];
  readonly enums: Readonly<Record<string, StateNames>>;
  readonly structs: Readonly<Record<string, readonly StructField[]>>;
  /** The packages' enum members and parameters of up to 32 bits: `rsd_pkg::OpDiv`. */
  readonly constants: Readonly<Record<string, number>>;
}

export interface Declaration extends Variable {
  readonly file: string;
  /** The path, with its final dot, of the instance that holds it; empty in the top module. */
  readonly instance: string;
  /** The modules of that instance and of those around it, without the top module. */
  readonly enclosing: readonly string[];
}

export const withoutIndices = (path: string): string => path.replace(/\[[^\]]*\]/g, '');

/** The name under which the RTL declares a signal: `x_q` for `u_unit.x_q[2]`. */
export function identifierOf(signal: string): string {
  return withoutIndices(splitName(signal).leaf);
}

export function declarationOf(manifest: Manifest, signal: string): Declaration | undefined {
  let module = manifest.modules[manifest.top];
  let [instance, local] = ['', ''];
  const enclosing: string[] = [];
  for (const scope of signal.split('.').slice(0, -1)) {
    local += `${scope}.`;
    const path = withoutIndices(local.slice(0, -1));
    // A scope that is no instance is a generate block of the same module.
    if (!Object.hasOwn(module.instances, path)) continue;
    enclosing.push(module.instances[path]);
    module = manifest.modules[module.instances[path]];
    [instance, local] = [instance + local, ''];
  }
  const path = withoutIndices(local) + identifierOf(signal);
  if (!Object.hasOwn(module.variables, path)) return undefined;
  return { ...module.variables[path], file: module.file, instance, enclosing };
}

export function stateNamesOf(manifest: Manifest, signal: string): StateNames | undefined {
  return manifest.enums[declarationOf(manifest, signal)?.type ?? ''];
}

export function fieldsOf(manifest: Manifest, signal: string): readonly StructField[] | undefined {
  return manifest.structs[declarationOf(manifest, signal)?.type ?? ''];
}

/** A model is read once a cycle, when its clock always has the same level. */
export function isClock({ clocking }: Manifest, signal: string): boolean {
  return splitName(signal).leaf === clocking.clock;
}

export function isRegister(manifest: Manifest, signal: string): boolean {
  return declarationOf(manifest, signal)?.isRegister ?? false;
}

export function hasRegisters({ variables }: Module): boolean {
  return Object.values(variables).some((variable) => variable.isRegister);
}
