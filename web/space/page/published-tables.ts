/** Published results as tables. Every unit has a column of its own. */
import { findOperation, resolveParameters, type PublishedFigure } from '#design';
import type { Sources } from '#sim';
import {
  comparableFigures,
  describeFigure,
  METRICS,
  nameOf,
  PUBLISHED_FIGURES,
  titleOf,
  type Cell,
  type Table,
} from '#space';
import {
  derivationWords,
  figureWords,
  problemLabel,
  shortAuthors,
  type CoreResult,
} from './published-words';

type Row = Record<string, Cell | undefined>;

/** Without the columns that no row fills. */
function tableOf(rows: readonly Row[]): Table {
  const columns = Object.keys(rows[0] ?? {}).filter((name) =>
    rows.some((row) => row[name] !== undefined),
  );
  return { columns, rows: rows.map((row) => columns.map((name) => row[name] ?? null)) };
}

function headOf(figure: PublishedFigure): string {
  const metric = describeFigure(figure);
  return metric.name ?? titleOf(metric);
}

function identityOf(each: CoreResult): Row {
  const { label, where, op, device } = each.result;
  return { Result: label, Place: where, Field: problemLabel(each), Operation: op, Device: device };
}

function printedRow(each: CoreResult): Row {
  const { printed, printedFor, note } = each.result;
  return {
    ...identityOf(each),
    ...Object.fromEntries(PUBLISHED_FIGURES.map((figure) => [headOf(figure), printed[figure]])),
    'Cycles and time are for': printedFor,
    Note: note,
  };
}

export function printedTable(results: readonly CoreResult[]): Table {
  return tableOf(results.map(printedRow));
}

export function hasComparableCycles({ result }: CoreResult): boolean {
  return Number.isFinite(comparableFigures(result).cycles);
}

function ourCycles({ core, result }: CoreResult, sources: Sources): number {
  const design = core.design(resolveParameters(core.parameters, result.settings), sources);
  return Math.round(findOperation(design, result.op).predictCycles?.().cycles.mean ?? NaN);
}

function comparableCells(each: CoreResult): Row {
  const figures = comparableFigures(each.result);
  const cells = (['lut6', 'lut4', 'flipFlops', 'cycles'] as const).map((id) => [
    nameOf(METRICS[id]),
    figures[id] || undefined,
  ]);
  return Object.fromEntries(cells);
}

export function comparableTable(results: readonly CoreResult[], sources: Sources): Table {
  return tableOf(
    results.map((each) => ({
      ...identityOf(each),
      ...comparableCells(each),
      'Our cycles': each.result.quotedFrom ? undefined : ourCycles(each, sources),
      'Cycles are': each.result.derived ? 'derived' : 'printed',
    })),
  );
}

/** Of several papers, for a file. */
export function wholeTable(results: readonly CoreResult[]): Table {
  return tableOf(
    results.map((each) => ({
      Paper: shortAuthors(each.result.paper),
      ...printedRow(each),
      'Comparable cycles': comparableFigures(each.result).cycles || undefined,
      Derivation: derivationWords(each.result),
    })),
  );
}

/** For print, where a column for every unit would not fit. */
export function shortTable(results: readonly CoreResult[]): Table {
  return tableOf(
    results.map((each) => {
      const { label, where, op, device, printed, printedFor } = each.result;
      return {
        Result: `${label} (${where})`,
        Work: `${op}, ${problemLabel(each)}`,
        Device: device,
        'As printed': figureWords(printed) + (printedFor ? `, for ${printedFor}` : ''),
        'Cycles (comparable)': comparableFigures(each.result).cycles || undefined,
      };
    }),
  );
}
