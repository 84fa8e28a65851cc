/** Reads an operation's listings, and breaks each leg of its route into single operations. */
import type { PrimeCurve } from '#math';
import {
  allowSections,
  constantsOf,
  ListingError,
  lower,
  parseListing,
  sectionOf,
  spareNames,
  type Dataflow,
  type Expression,
  type Listing,
  type Section,
} from '#microcode';
import type { Sources } from '#sim';
import { ROUTES, type Leg, type Route } from './routes';

/** The start of prime_pkg::flag_e. */
export const KEY_FLAGS = ['bit', 'swap', 'second_bit'];
/** Their values depend on the words or on the modulus. */
const BUILT_IN = ['R', 'Rinv', 'p', 'n'];
const ROOM = { b: 'b', spare: 16 };
/** An instruction and its repeats. */
const MAX_SQUARINGS = 256;

export interface LoweredLeg extends Leg {
  readonly dataflow: Dataflow;
  /** The variables that are needed before it, or after it. */
  readonly live: readonly string[];
}

export interface LoweredRoute extends Route {
  readonly legs: readonly LoweredLeg[];
  /** The curve's and the listings' own, as plain numbers. */
  readonly constants: Readonly<Record<string, bigint>>;
  /** Those that the operations leave out, by name. */
  readonly known: Readonly<Record<string, number>>;
}

function namesIn(expression: Expression): string[] {
  if (expression.kind === 'name') return [expression.name];
  return Object.values(expression).flatMap((part) =>
    typeof part === 'object' ? namesIn(part) : [],
  );
}

function neededBefore({ statements }: Section, after: readonly string[]): string[] {
  return statements.reduceRight(
    (needed, { target, expression }) => [
      ...new Set([...needed.filter((name) => name !== target), ...namesIn(expression)]),
    ],
    [...after],
  );
}

function joined(listings: readonly Listing[], names: readonly string[]): Section {
  const sections = names.map((name) => {
    const owner = listings.find((each) => each.sections.some((section) => section.name === name));
    return sectionOf(owner ?? listings[0], name);
  });
  return {
    name: names.join(', '),
    statements: sections.flatMap(({ statements }) => statements),
    minCycles: Math.max(...sections.map(({ minCycles }) => minCycles)),
    source: sections[0].source,
  };
}

function read(file: string, sources: Sources): Listing {
  const listing = parseListing(file, sources[file], 'prime');
  const routes = Object.values(ROUTES).filter(({ files }) => files.includes(file));
  const names = routes.flatMap(({ legs }) => legs.flatMap(({ sections }) => sections));
  allowSections(listing, [...new Set(names)]);
  return listing;
}

/** What is needed before each leg, and after the last. */
function liveness({ legs, results }: Route, sections: readonly Section[]): string[][] {
  return legs.reduceRight(
    (later, { scans }, index) => {
      const once = neededBefore(sections[index], later[0]);
      return [scans ? [...new Set([...later[0], ...once, ...scans])] : once, ...later];
    },
    [Object.keys(results)],
  );
}

export function lowerRoute(route: Route, curve: PrimeCurve, sources: Sources): LoweredRoute {
  const { field, base, order } = curve;
  const listings = route.files.map((file) => read(file, sources));
  const given = [...BUILT_IN, 'Gx', 'Gy', ...Object.keys(route.inputs)];
  spareNames(listings, ROOM, [...given, 'a', ...KEY_FLAGS]);
  const { b, spare } = constantsOf(listings, ROOM, curve);
  const constants = {
    ...{ Gx: base.x, Gy: base.y, b: b?.value ?? curve.b },
    ...Object.fromEntries(spare.map(({ name, value }) => [name, value])),
  };
  const known = { a: Number(curve.a > field.modulus / 2n ? curve.a - field.modulus : curve.a) };
  const readOnly = [...new Set([...given, ...Object.keys(constants)])];

  const sections = route.legs.map((leg) => joined(listings, leg.sections));
  const needed = liveness(route, sections);
  const flags = [...KEY_FLAGS];
  let variables: string[] = [];
  const legs = route.legs.map((leg, index): LoweredLeg => {
    const section = sections[index];
    const isSet = (name: string): boolean => section.statements.some((s) => s.target === name);
    const isLast = index === sections.length - 1;
    const outputs = needed[leg.scans ? index : index + 1].filter(
      (name) => isLast || variables.includes(name) || isSet(name),
    );
    const dataflow = lower(section, {
      fieldBits: field.bits,
      prime: leg.isModuloN ? order : field.modulus,
      inputs: [...readOnly, ...variables],
      ...{ outputs, readOnly, flags, known },
      copiesChoices: true,
      maxShift: MAX_SQUARINGS,
    });
    const unset = leg.scans?.find((name) => ![...readOnly, ...variables].includes(name));
    if (unset) throw new ListingError(`"${unset}" must be set before this loop.`, section.source);
    flags.push(...dataflow.operations.flatMap(({ flag }) => flag ?? []));
    const live = [...new Set([...variables, ...outputs])];
    variables = outputs;
    return { ...leg, dataflow, live };
  });
  const lacking = route.flags.find((flag) => !flags.includes(flag));
  if (lacking)
    throw new ListingError(`No test sets the flag "${lacking}".`, sections.at(-1)!.source);
  return { ...route, legs, constants, known };
}
