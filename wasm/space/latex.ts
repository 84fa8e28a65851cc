/** A table as LaTeX that needs no package. */
import escapeLatex from 'escape-latex';
import type { Cell, Table } from './table';

export interface LatexOptions {
  readonly title: string;
  /** Sentences that follow the title. */
  readonly caption: readonly string[];
  /** For the reader of the file, and not for the page. */
  readonly comments?: readonly string[];
}

/** What the default font encoding lacks, or prints as something else. */
const SYMBOLS: Readonly<Record<string, string>> = {
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '≤': '$\\le$',
  '≥': '$\\ge$',
  τ: '$\\tau$',
};
/** In characters. A wider column wraps. */
const WIDEST = 24;
/** What the wrapped columns hold in a line, all together. */
const WRAPPED_LINE = 56;
const LINES_PER_PAGE = 40;
/** At the table's size of type. */
const POINTS = { character: 4, gap: 8 };
/** In a ragged column, the usual two backslashes would only end a line. */
const ROW_END = '\\tabularnewline';

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

function textOf(cell: Cell): string {
  if (cell === null) return '--';
  if (typeof cell === 'number') {
    const digits =
      Math.abs(cell) < 1000 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 };
    return cell.toLocaleString('en', digits);
  }
  const text = oneLine(cell).replace(/"([^"]*)"/g, '“$1”');
  return escapeLatex(text, { escapeMapFn: (usual) => ({ ...usual, ...SYMBOLS }) }).replace(
    /\\textasciicircum\{\}(\w+)/g,
    '\\textsuperscript{$1}',
  );
}

/** A float cannot break across pages, so a long table becomes several. */
function pagesOf(rows: Table['rows'], wide: readonly number[]): Table['rows'][] {
  const pages: (readonly Cell[])[][] = [[]];
  let lines = 0;
  for (const row of rows) {
    const height = Math.max(
      1,
      ...wide.map((column) => Math.ceil((String(row[column]).length * wide.length) / WRAPPED_LINE)),
    );
    if (lines > 0 && lines + height > LINES_PER_PAGE) {
      pages.push([]);
      lines = 0;
    }
    pages.at(-1)!.push(row);
    lines += height;
  }
  return pages;
}

/** A `citation` becomes a numbered note under the table, and a `command` a comment on its row. */
export function toLatex(
  { columns, rows }: Table,
  { title, caption, comments = [] }: LatexOptions,
): string {
  const [citation, command] = ['citation', 'command'].map((name) => columns.indexOf(name));
  const shown = [...columns.keys()].filter((column) => column !== citation && column !== command);
  const citationsIn = (some: Table['rows']): Cell[] => [
    ...new Set(some.flatMap((row) => row[citation] ?? [])),
  ];
  const cited = citationsIn(rows);
  const markOf = (text: Cell): string => `[${cited.indexOf(text) + 1}]`;

  // A unit goes under its name, to keep the column narrow.
  const headLines = (column: number): string[] => columns[column].split(/ (?=\()/);
  const lengthOf = (column: number): number =>
    [...headLines(column), ...rows.map((row) => row[column])]
      .map((cell) => (typeof cell === 'number' ? textOf(cell) : (cell ?? '')).length)
      .reduce((a, b) => Math.max(a, b));
  const wide = shown.filter((column) => lengthOf(column) > WIDEST);
  const taken = shown.reduce(
    (total, column) =>
      total + POINTS.gap + (wide.includes(column) ? 0 : POINTS.character * lengthOf(column)),
    0,
  );
  const layout = shown.map((column) => {
    if (wide.includes(column)) return `p{\\dimexpr(\\linewidth-${taken}pt)/${wide.length}\\relax}`;
    return rows.some((row) => typeof row[column] === 'number') ? 'r' : 'l';
  });
  const heads = shown
    .map((column) => headLines(column).map(textOf))
    .map((lines) => (lines.length > 1 ? `\\shortstack[r]{${lines.join('\\\\')}}` : lines[0]));

  function lineOf(row: readonly Cell[]): string {
    const cells = shown.map((column) => textOf(row[column]));
    if (row[citation]) cells[0] += `~${markOf(row[citation])}`;
    const ragged = cells.map((text, at) =>
      wide.includes(shown[at]) ? `\\raggedright ${text}` : text,
    );
    const comment = row[command] ? ` % ${oneLine(String(row[command]))}` : '';
    return `    ${ragged.join(' & ')} ${ROW_END}${comment}`;
  }
  const floatOf = (page: Table['rows'], index: number): string[] => [
    '\\begin{table*}',
    `  \\centering\\footnotesize\\setlength{\\tabcolsep}{${POINTS.gap / 2}pt}`,
    `  \\caption{${textOf(index > 0 ? `${title}, continued.` : [`${title}.`, ...caption].join(' '))}}`,
    '  \\smallskip',
    `  \\begin{tabular}{${layout.join('')}}`,
    '    \\hline',
    `    ${heads.join(' & ')} ${ROW_END}`,
    '    \\hline',
    ...page.map(lineOf),
    '    \\hline',
    '  \\end{tabular}',
    ...citationsIn(page).map(
      (text) => `  \\par{\\raggedright${markOf(text)} ${textOf(text)}\\par}`,
    ),
    '\\end{table*}',
  ];
  const lines = [
    ...comments.map((text) => `% ${oneLine(text)}`),
    ...pagesOf(rows, wide).flatMap(floatOf),
  ];
  return `${lines.join('\n')}\n`;
}
