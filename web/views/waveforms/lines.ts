/** The signal list as the lines on screen: split buses unfolded, absent signals left out. */
import type { UnitKind } from '#design';
import { mask } from '#math';
import type { Frame, Slice } from '#sim';
import type { Catalogue, SignalFacts } from './catalogue';
import { formatsFor, type Format } from './formats';
import { rowId, type Group, type Row, type SignalList } from './signal-list';

export interface SignalLine {
  readonly kind: 'signal';
  readonly id: string;
  readonly group: Group;
  /** A part belongs to the row of the bus that was split. */
  readonly row: Row;
  readonly isPart: boolean;
  readonly slice: Slice;
  /** `[15:8]`, or nothing for a whole signal. */
  readonly bits: string;
  readonly unit: UnitKind;
  readonly formats: readonly Format[];
  readonly format: Format;
}

export type Line =
  SignalLine | { readonly kind: 'group'; readonly id: string; readonly group: Group };

export function isSignalLine(line: Line): line is SignalLine {
  return line.kind === 'signal';
}

export function titleOf({ slice, bits }: SignalLine): string {
  return slice.name + bits;
}

export function valueOf({ slice }: SignalLine, frame: Frame): bigint {
  return (frame.value(slice.name) >> BigInt(slice.low)) & mask(slice.width);
}

function rowLines(group: Group, row: Row, facts: SignalFacts): SignalLine[] {
  function lineOf(low: number, high: number, isPart: boolean): SignalLine {
    const width = high - low + 1;
    const whole = width === facts.width;
    const formats = whole ? facts.formats : formatsFor(width);
    return {
      kind: 'signal',
      id: isPart ? `${rowId(row)}/${low}` : rowId(row),
      group,
      row,
      isPart,
      slice: { name: row.name, low, width },
      bits: whole ? '' : width > 1 ? `[${high}:${low}]` : `[${low}]`,
      unit: facts.unit,
      formats,
      format: formats.find(({ id }) => id === row.format) ?? formats[0],
    };
  }

  const [wantedHigh, low] = row.range ?? [Infinity, 0];
  const high = Math.min(wantedHigh, facts.width - 1);
  if (low > high) return [];
  const parts: SignalLine[] = [];
  const { partBits = Infinity } = row;
  for (let start = low; partBits <= high - low && start <= high; start += partBits) {
    parts.push(lineOf(start, Math.min(start + partBits - 1, high), true));
  }
  return [lineOf(low, high, false), ...parts.reverse()];
}

/** @param headings gives each group a line of its own; otherwise only a folded one has one. */
export function linesOf(list: SignalList, catalogue: Catalogue, headings: boolean): Line[] {
  return list.flatMap((group): Line[] => {
    const lines = group.rows.flatMap((row) => {
      const facts = catalogue.facts(row.name);
      return facts ? rowLines(group, row, facts) : [];
    });
    const heading: Line = { kind: 'group', id: `:${group.label}`, group };
    if (lines.length === 0) return [];
    if (group.folded) return [heading];
    return headings ? [heading, ...lines] : lines;
  });
}
