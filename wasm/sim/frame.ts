import { perObject } from '#base';
import { stateNamesOf, type Manifest, type StateNames } from './manifest';
import { constantOf, MissingNameError } from './missing';
import type { Frame } from './types';

/** A view reads the same few states in a thousand frames, and a driver in every step. */
const statesIn = perObject<Manifest, Map<string, StateNames | undefined>>(() => new Map());

/** What every frame has in common, wherever its values lie. */
export abstract class NamedFrame implements Frame {
  constructor(
    private readonly manifest: Manifest,
    readonly cycle: number,
  ) {}

  abstract has(name: string): boolean;
  abstract value(name: string): bigint;
  abstract number(name: string): number;

  state(name: string): string {
    const value = this.number(name);
    const known = statesIn(this.manifest);
    const states = known.get(name) ?? known.set(name, stateNamesOf(this.manifest, name)).get(name);
    if (!states) throw new MissingNameError(`enumerated signal ${name}`);
    return states[value] ?? String(value);
  }

  constant(name: string): number {
    return constantOf(this.manifest, name);
  }
}

/** Throws for a signal that a JavaScript number might not hold exactly. */
export function requireNarrow(name: string, width: number): void {
  if (width > 32) throw new Error(`${name} has ${width} bits: read it with value().`);
}
