/** From nextpnr's slowest path back to the names in the RTL. */
import { BuildError } from '#base';
import type { RoutedDesign } from '#design';
import { sum } from '#lib';
import { declarationOf, type Manifest } from '#sim';
import type { PathStep, Report } from './report';

type Bit = number | string;

/** Yosys's JSON. */
export interface Netlist {
  readonly modules: Readonly<
    Record<
      string,
      {
        readonly attributes: { readonly top?: string };
        readonly netnames: Readonly<Record<string, { bits: readonly Bit[]; offset?: number }>>;
        readonly cells: Readonly<Record<string, { connections: Record<string, readonly Bit[]> }>>;
      }
    >
  >;
}

interface Placed {
  readonly manifest: Manifest;
  /** The core's top module within the wrapper, with a final dot. */
  readonly instance: string;
}

const WRAPPER = 'the bus wrapper';
/** Mapping names what it makes after a signal nearby: `a_q_LUT4_Z`, `words_q.0.3_DO`. */
const MADE_UP = /(_(LUT4|TRELLIS|CCU2C|PFUMX|L6MUX|DP16KD|MULT18X18D)|\.\d+\.\d+|\$).*/;

class Names {
  private readonly bitOfNet = new Map<string, Bit>();
  private readonly namesOfBit = new Map<Bit, string[]>();
  private readonly cells: Netlist['modules'][string]['cells'];

  constructor(
    { modules }: Netlist,
    private readonly placed: Placed,
  ) {
    const { netnames, cells } = Object.values(modules).find(({ attributes }) => attributes.top)!;
    this.cells = cells;
    for (const [name, { bits, offset = 0 }] of Object.entries(netnames)) {
      bits.forEach((bit, index) => {
        this.bitOfNet.set(bits.length > 1 ? `${name}[${offset + index}]` : name, bit);
        if (MADE_UP.test(name)) return;
        if (!this.namesOfBit.has(bit)) this.namesOfBit.set(bit, []);
        this.namesOfBit.get(bit)!.push(name);
      });
    }
  }

  /** Its name within the core, if the core's RTL declares it. */
  private inCore(name: string): string[] {
    const { manifest, instance } = this.placed;
    const local = name.slice(instance.length);
    return name.startsWith(instance) && declarationOf(manifest, local) ? [local] : [];
  }

  /** The net's names in the RTL, the outermost first. */
  of(net: string): string[] {
    const names = this.namesOfBit.get(this.bitOfNet.get(net) ?? '') ?? [];
    const depth = (name: string): number => name.split('.').length;
    return names.flatMap((name) => this.inCore(name)).sort((a, b) => depth(a) - depth(b));
  }

  /** The register or memory that a cell is a bit of. Where synthesis has lost its name, the instance that holds it. */
  storedIn(cell: string): string {
    const { manifest, instance } = this.placed;
    const names = this.namesOfBit.get(this.cells[cell]?.connections.Q?.[0] ?? '') ?? [];
    const stem = cell.replace(MADE_UP, '');
    const register = [...names, ...(names.length > 0 ? [] : [stem])]
      .flatMap((name) => this.inCore(name))
      .find((name) => declarationOf(manifest, name)!.isRegister);
    if (register) return register;
    const isOutside = (name: string): boolean => !name.startsWith(instance);
    if (names.some(isOutside) || isOutside(stem)) return WRAPPER;
    const [near = ''] = this.inCore(names[0] ?? stem);
    return `a register in ${declarationOf(manifest, near)?.instance.slice(0, -1) || manifest.top}`;
  }
}

const lengthOf = (steps: readonly PathStep[]): number => sum(steps.map(({ delay }) => delay));
const rounded = (value: number): number => Number(value.toFixed(2));

/** Paths from and to the pins are left out: on a real chip, the bus ends inside it. */
export function readTiming(
  report: Report,
  netlist: Netlist,
  placed: Placed,
): Pick<RoutedDesign, 'fmaxMHz' | 'criticalPath'> {
  // A path between opposite edges has only half a period.
  const periodOf = ({ from, to, path }: Report['critical_paths'][number]): number =>
    lengthOf(path) * (from.slice(0, 3) === to.slice(0, 3) ? 1 : 2);
  const [slowest] = report.critical_paths
    .filter(({ from, to }) => from.includes('edge ') && to.includes('edge '))
    .sort((a, b) => periodOf(b) - periodOf(a));
  if (!slowest) throw new BuildError('nextpnr found no path from one register to another.');

  const { path } = slowest;
  const names = new Names(netlist, placed);
  const wires = path.filter(({ type }) => type === 'routing');
  const start = path.find(({ type }) => type === 'clk-to-q') ?? path[0];
  const [from, to] = [start, path.at(-1)!].map((step) => names.storedIn(step.to.cell));
  const signals = [from, ...wires.slice(1).flatMap(({ net }) => names.of(net!).slice(0, 1)), to];
  return {
    fmaxMHz: rounded(1000 / periodOf(slowest)),
    criticalPath: {
      from,
      to,
      logicNs: rounded(lengthOf(path) - lengthOf(wires)),
      wireNs: rounded(lengthOf(wires)),
      levels: path.filter(({ type, delay }) => type === 'logic' && delay > 0).length,
      signals: [...new Set(signals)].filter((name) => declarationOf(placed.manifest, name)),
    },
  };
}
