import type { Instruments, Schedule, Slot } from '#design';
import {
  counted,
  COUNTER_FORMAT,
  KEY_BIT,
  KEY_INDEX,
  keyBit,
  narrateRest,
  PC_SIGNAL,
  resultSignals,
} from '#lib';
import type { BinaryField, Point } from '#math';
import { formatName } from '#microcode';
import type { Frame } from '#sim';
import { STATE_SIGNAL } from '../operations';
import { LISTING, writes, type Program } from '../plan/assembler';
import type { ChainLink } from '../plan/inversion';
import { registerTerms, type Cascade, type Row, type Term } from '../plan/row';
import { cascadeLabel, diagramOf, portPowers } from './diagram';
import { positionOf, registerSignal, scalarBitOf } from './position';

/** What the view of the addition chain reads. */
export interface ChainProbe {
  readonly cascade: Cascade;
  readonly links: readonly ChainLink[];
  readonly productCycles: number;
  /** The link in the making and the cycle within it, or null outside the inversion. */
  read(frame: Frame): { link: number; cycle: number } | null;
}

export interface QuadInstruments extends Instruments {
  readonly chain: ChainProbe;
}

const POINT_SIGNALS = [0, 1, 2].map((bank) => registerSignal({ bank, word: 0 }));

function slotsOf(row: Row): Slot[] {
  const { product, power, results, source } = row;
  const names = (terms: readonly Term[]): string[] =>
    terms.flatMap((term) => (term.kind === 'register' ? term.register.name : []));
  // A result that is the unit's own is listed under the unit; the adders show only real sums.
  const isOwn = (terms: readonly Term[], kind: Term['kind']): boolean =>
    terms.length === 1 && terms[0].kind === kind;
  const unit = (lane: string, kind: Term['kind'], label: string, reads: readonly Term[]): Slot => {
    const own = results.find(({ terms }) => isOwn(terms, kind));
    const produces = [kind, ...(own ? [own.target.name] : [])];
    return { lane, label: own?.label ?? label, source, consumes: names(reads), produces };
  };
  const powers = portPowers(row);
  return [
    ...(powers.length > 0 ? [{ lane: 'ports', label: powers.join(', '), source }] : []),
    ...(product
      ? [unit('multiplier', 'product', product.label, [...product.a, ...product.b])]
      : []),
    ...(power ? [unit('cascade', 'power', power.label, power.base)] : []),
    ...results.flatMap(({ target, terms, label }, index) => {
      if (isOwn(terms, 'product') || isOwn(terms, 'power')) return [];
      const consumes = names(registerTerms(terms));
      return { lane: `sum${index}`, label, source, consumes, produces: [target.name] };
    }),
  ];
}

function scheduleOf(program: Program): Schedule {
  return {
    lanes: [
      { id: 'ports', label: 'Port squarers', kind: 'squarer' },
      { id: 'multiplier', label: 'Multiplier', kind: 'multiplier' },
      { id: 'cascade', label: cascadeLabel(program), kind: 'squarer' },
      { id: 'sum0', label: 'Adder 1', kind: 'adder', block: 'sums' },
      { id: 'sum1', label: 'Adder 2', kind: 'adder', block: 'sums' },
    ],
    slots(frame) {
      const position = positionOf(program, frame);
      if (!position) return [];
      const { row } = position;
      const slots = slotsOf(row).filter(({ lane }) => writes(row) || !lane.startsWith('sum'));
      const continues = (lane: string): boolean =>
        (row.part === 'wait' || row.part === 'finish') && !lane.startsWith('sum');
      return slots.map((slot) => ({ ...slot, continues: continues(slot.lane) }));
    },
  };
}

function heading(state: string, frame: Frame): string {
  const { index, value } = keyBit(frame);
  const bit = `Key bit ${index} is ${value}`;
  const headings: Record<string, string> = {
    Clear: 'Q starts as the point at infinity',
    Copy: `${bit} and Q is the point at infinity, so Q becomes P`,
    Double: `${bit}; doubling`,
    Compare: `${bit}; adding P`,
    Add: `${bit}; adding P`,
    Recopy: 'Q equals P, which the addition cannot handle, so Q is set to P again',
    Redouble: 'Q equalled P, so a doubling stands in for the addition',
    Convert: 'Back to affine coordinates',
  };
  return headings[state] ?? 'Inversion';
}

function narrate(program: Program, frame: Frame): string {
  const row = positionOf(program, frame)?.row;
  if (!row) return narrateRest(frame, true);
  const topic = heading(frame.state(STATE_SIGNAL), frame);
  if (!writes(row))
    return `${topic}: the multiplier ${row.part === 'start' ? 'starts' : 'works on'} ${row.product!.label}.`;
  const link = program.cascade.squaringsPerLink === 2 ? 'quad' : 'squarer';
  const through = row.power ? `a pass through ${counted(row.power.links, link)} gives ` : '';
  const stored = row.link === undefined ? '' : `, into ${formatName(row.results[0].target.name)}`;
  const results = row.results.map(({ label }) => label).join(' and ');
  return `${topic}: ${through}${results}${stored}.`;
}

/** The registers hold a whole point only in the first cycle of a point operation. */
function pointOf(
  program: Program,
  field: BinaryField,
  frame: Frame,
): { label: string; point: Point }[] | null {
  const isWhole = ['Double', 'Compare', 'Redouble', 'InvertZ'].includes(frame.state(STATE_SIGNAL));
  if (!isWhole || positionOf(program, frame)?.offset !== 0) return null;
  const [X, Y, Z] = POINT_SIGNALS.map((signal) => frame.value(signal));
  return [
    { label: 'Q', point: Z === 0n ? null : { x: field.div(X, Z), y: field.div(Y, field.sqr(Z)) } },
  ];
}

function chainProbe(program: Program, section: 'invert' | 'invert_z'): ChainProbe {
  const { rows, chain } = program.routines[section];
  return {
    cascade: program.cascade,
    links: chain,
    productCycles: program.productCycles,
    read(frame) {
      const position = positionOf(program, frame);
      const link = position?.row.link;
      if (position?.section !== section || link === undefined) return null;
      return { link, cycle: position.offset - rows.findIndex((row) => row.link === link) };
    },
  };
}

export function instrumentsOf(program: Program, field: BinaryField, op: string): QuadInstruments {
  const inverts = op === 'inv';
  const common: QuadInstruments = {
    signals: [
      {
        label: 'Control',
        signals: [STATE_SIGNAL, PC_SIGNAL, ...(inverts ? [] : [KEY_INDEX, KEY_BIT])],
      },
      { label: 'Multiplier', signals: ['u_alu.a', 'u_alu.b', 'u_alu.product'] },
      inverts
        ? { label: cascadeLabel(program), signals: ['u_alu.base', 'u_alu.count_i', 'u_alu.power'] }
        : { label: 'RA1, RB1, RC1', signals: POINT_SIGNALS },
      resultSignals(op),
    ],
    formats: [COUNTER_FORMAT],
    datapath: diagramOf(program),
    schedule: scheduleOf(program),
    narrate: (frame) => narrate(program, frame),
    operationSignal: PC_SIGNAL,
    program: {
      files: [LISTING],
      lines(frame) {
        const position = positionOf(program, frame);
        return position ? [position.row.source] : [];
      },
    },
    chain: chainProbe(program, inverts ? 'invert' : 'invert_z'),
  };
  if (inverts) return common;
  return { ...common, scalarBit: scalarBitOf, points: (frame) => pointOf(program, field, frame) };
}
