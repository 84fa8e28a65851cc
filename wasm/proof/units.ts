/** Finds the instances that the contracts bind, in a design as Yosys has elaborated it. */
import type { Contract, Literal } from '#design';
import { parseBlif, type Blif } from './blif';

/** What the script in wasm/tools/pipeline/proof.ts writes. */
export interface GateLevel {
  readonly blif: string;
  /** Yosys's JSON, with every module emptied. */
  readonly outlines: string;
}

interface Outline {
  readonly attributes: { readonly hdlname?: string };
  /** In binary. */
  readonly parameter_default_values?: Readonly<Record<string, string>>;
}

/** The instances of a module that have the same parameters, and so the same gates. */
export interface FoundUnit {
  readonly contract: Contract;
  /** In the BLIF. */
  readonly name: string;
  readonly literals: Readonly<Record<string, Literal>>;
  readonly numbers: Readonly<Record<string, number>>;
  instances: number;
}

function parametersOf({
  parameter_default_values: values = {},
}: Outline): Pick<FoundUnit, 'literals' | 'numbers'> {
  const parsed = Object.entries(values)
    .filter(([, digits]) => /^[01]+$/.test(digits))
    .map(
      ([name, digits]) => [name, { value: BigInt(`0b${digits}`), width: digits.length }] as const,
    );
  return {
    literals: Object.fromEntries(parsed),
    numbers: Object.fromEntries(parsed.map(([name, { value }]) => [name, Number(value)])),
  };
}

export function findUnits(
  gates: GateLevel,
  top: string,
  contracts: readonly Contract[],
): { blif: Blif; units: FoundUnit[] } {
  const blif = parseBlif(gates.blif);
  const modules: Record<string, Outline> = JSON.parse(gates.outlines).modules;
  // BLIF has no room for four characters, which Yosys replaces.
  const outlines = new Map(
    Object.entries(modules).map(([name, outline]) => [name.replace(/[#=<>]/g, '?'), outline]),
  );
  const units = new Map<string, FoundUnit>();
  function visit(name: string, isTop: boolean): void {
    const outline = outlines.get(name);
    if (!outline) return;
    const declared = isTop ? top : (outline.attributes.hdlname?.replace(/^\\/, '') ?? name);
    const contract = contracts.find(({ module }) => module === declared);
    if (contract) {
      if (!units.has(name))
        units.set(name, { contract, name, ...parametersOf(outline), instances: 0 });
      units.get(name)!.instances++;
      // A contract on the top module covers one operation, and leaves the units of the others.
      if (!isTop || contracts.length === 1) return;
    }
    for (const { module } of blif.get(name)?.instances ?? []) visit(module, false);
  }
  visit([...blif.keys()][0], true);
  return { blif, units: [...units.values()] };
}
