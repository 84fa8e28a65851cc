/**
 * Finds modules, instances and enumerations in RTL text, to link signals to their source. It reads
 * the house style rather than all of SystemVerilog; what it misses only goes without a link.
 */
import { splitName } from './signals';
import type { Sources } from './types';

export interface RtlModule {
  readonly name: string;
  readonly file: string;
  /** The module's text without its comments. */
  readonly body: string;
  /** The names of the modules instantiated under each instance name (one for each generate branch). */
  readonly instances: ReadonlyMap<string, readonly string[]>;
}

export const COMMENT_OR_STRING = /"(?:\\.|[^"\\\n])*"|\/\/[^\n]*|\/\*[\s\S]*?\*\//g;

export function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) => (found[0] === '"' ? found : ' '));
}

function withoutParentheses(text: string): string {
  let rest = text;
  for (let before = ''; before !== rest;) {
    before = rest;
    rest = rest.replace(/\([^()]*\)/g, '§');
  }
  return rest;
}

function findInstances(body: string): Map<string, string[]> {
  const instances = new Map<string, string[]>();
  const pattern = /\b(\w+)(?:\s*#\s*§\s*|\s+)(\w+)\s*§\s*;/g;
  for (const [, module, name] of withoutParentheses(body).matchAll(pattern)) {
    instances.set(name, [...(instances.get(name) ?? []), module]);
  }
  return instances;
}

function findEnumerations(text: string): [string, Map<number, string>][] {
  return [...text.matchAll(/typedef\s+enum[^{]*\{([^}]*)\}\s*(\w+)/g)].map(([, members, type]) => {
    const names = new Map<number, string>();
    let value = -1;
    for (const member of members.split(',')) {
      const [name, literal] = member.split('=').map((part) => part.trim());
      value = literal ? literalValue(literal) : value + 1;
      names.set(value, name);
    }
    return [type, names];
  });
}

function literalValue(literal: string): number {
  const [, base = 'd', digits = ''] = /^(?:\d*'([bdh]))?(\w+)$/.exec(literal) ?? [];
  return parseInt(digits.replaceAll('_', ''), { b: 2, d: 10, h: 16 }[base]);
}

const withoutIndex = (name: string): string => name.replace(/\[.*/, '');

/** The name under which the RTL declares a signal: `x_q` for `u_unit.x_q[2]`. */
export function identifierOf(signal: string): string {
  return withoutIndex(splitName(signal).leaf).replace(/\W/g, '');
}

interface Place {
  readonly instance: string;
  /** Generate branches may give one instance name to different modules. */
  readonly candidates: readonly RtlModule[];
  readonly enclosing: readonly string[];
}

export class RtlIndex {
  readonly modules = new Map<string, RtlModule>();
  /** By `owner::type`, where the owner is a module or a package. */
  private readonly enumerations = new Map<string, Map<number, string>>();

  constructor(
    files: Sources,
    private readonly top: string,
  ) {
    for (const [file, text] of Object.entries(files)) {
      const units = withoutComments(text).matchAll(
        /\b(module|package)\s+(\w+)([\s\S]*?)\bend\1\b/g,
      );
      for (const [, keyword, name, body] of units) {
        for (const [type, names] of findEnumerations(body)) {
          this.enumerations.set(`${name}::${type}`, names);
        }
        if (keyword === 'module') {
          this.modules.set(name, { name, file, body, instances: findInstances(body) });
        }
      }
    }
  }

  /** The module that declares a signal. */
  moduleOf(signal: string): RtlModule | undefined {
    const declared = new RegExp(`\\b${identifierOf(signal)}\\b`);
    return this.placeOf(signal).candidates.find(({ body }) => declared.test(body));
  }

  /** The path, with its final dot, of the instance that holds a signal; empty in the top module. */
  instanceOf(signal: string): string {
    return this.placeOf(signal).instance;
  }

  /** Whether a signal lies in an instance of one of these modules, at any depth. */
  isInside(signal: string, modules: readonly string[]): boolean {
    return this.placeOf(signal).enclosing.some((name) => modules.includes(name));
  }

  /** The names of an enumerated signal's values. */
  stateNames(signal: string): ReadonlyMap<number, string> | undefined {
    const module = this.moduleOf(signal);
    if (!module) return undefined;
    const name = identifierOf(signal);
    const declaration = `(?:(\\w+)::)?(\\w+_e)\\s+(?:\\w+\\s*,\\s*)*${name}\\b`;
    const [, owner = module.name, type] = new RegExp(declaration).exec(module.body) ?? [];
    return this.enumerations.get(`${owner}::${type}`);
  }

  private placeOf(signal: string): Place {
    const scopes = signal.split('.').slice(0, -1);
    let place: Place = { instance: '', candidates: this.lookUp([this.top]), enclosing: [] };
    scopes.forEach((scope, depth) => {
      const names = place.candidates.flatMap(
        ({ instances }) => instances.get(withoutIndex(scope)) ?? [],
      );
      // A scope that is no instance is a generate block of the same module.
      if (names.length === 0) return;
      const instance = `${scopes.slice(0, depth + 1).join('.')}.`;
      place = {
        instance,
        candidates: this.lookUp(names),
        enclosing: [...place.enclosing, ...names],
      };
    });
    return place;
  }

  private lookUp(names: readonly string[]): RtlModule[] {
    return [...new Set(names)].flatMap((name) => this.modules.get(name) ?? []);
  }
}
