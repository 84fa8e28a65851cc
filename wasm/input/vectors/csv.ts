/** CSV with the columns curve, k, qx and qy, and optionally x and y, as spreadsheets save it. */
import Papa from 'papaparse';
import type { AffinePoint } from '../../math/curve';
import { InputError } from '../input-error';
import { parseNumber } from '../numbers';
import { atLine, type VectorRecord } from './record';

const REQUIRED = ['curve', 'k', 'qx', 'qy'];
const COLUMNS = [...REQUIRED, 'x', 'y'];
const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_SEARCH_LINES = 100;

interface Header {
  readonly index: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

/** Spreadsheets keep digits from becoming a number by writing ="0123". */
const cleanCell = (cell: string): string =>
  cell
    .trim()
    .replace(/^=?"(.*)"$/s, '$1')
    .trim();

function findHeader(lines: readonly string[]): Header {
  const candidates = lines.slice(0, HEADER_SEARCH_LINES).flatMap((line, index) =>
    DELIMITERS.map((delimiter) => {
      const names = line.split(delimiter).map((name) => cleanCell(name).toLowerCase());
      return { index, delimiter, names, missing: REQUIRED.filter((name) => !names.includes(name)) };
    }),
  );
  const best = candidates.reduce((a, b) => (b.missing.length < a.missing.length ? b : a));
  if (best.missing.length > REQUIRED.length / 2) {
    throw new InputError(
      'This is neither a NIST KeyPair, PKV or ECC CDH file, nor CSV with the header curve,k,x,y,qx,qy.',
    );
  }
  const twice = COLUMNS.find((name) => best.names.indexOf(name) !== best.names.lastIndexOf(name));
  const problem = twice
    ? `has the column ${twice} twice`
    : `lacks the column ${best.missing.join(' and ')}`;
  if (twice || best.missing.length > 0)
    throw new InputError(`Line ${best.index + 1}: the header ${problem}.`);
  return best;
}

function toRecord(line: number, cells: readonly string[], { names }: Header): VectorRecord {
  if (cells.length <= Math.max(...REQUIRED.map((name) => names.indexOf(name)))) {
    throw new InputError(`the row has ${cells.length} cells, and the header ${names.length}.`);
  }
  if (cells.slice(names.length).some(Boolean))
    throw new InputError('the row has more cells than the header.');
  const cell = (name: string): string => cells[names.indexOf(name)] ?? '';
  const point = (x: string, y: string): AffinePoint => ({
    x: parseNumber(cell(x), x),
    y: parseNumber(cell(y), y),
  });
  if (!cell('curve')) throw new InputError('curve is empty.');
  const isInfinity = ['qx', 'qy'].every((name) => /^(|inf|infinity|∞)$/i.test(cell(name)));
  return {
    line,
    curve: cell('curve'),
    kind: 'multiple',
    k: parseNumber(cell('k'), 'k'),
    point: cell('x') || cell('y') ? point('x', 'y') : undefined,
    expected: isInfinity ? null : point('qx', 'qy'),
  };
}

export function parseCsv(text: string): VectorRecord[] {
  const lines = text.split('\n');
  const header = findHeader(lines);
  const body = lines.slice(header.index + 1).join('\n');
  const { data, errors } = Papa.parse<string[]>(body, {
    delimiter: header.delimiter,
    newline: '\n',
  });

  const records: VectorRecord[] = [];
  let line = header.index + 2;
  data.forEach((row, index) => {
    if (errors[0]?.row === index)
      throw new InputError(`Line ${line}: a quotation mark is not closed.`);
    const cells = row.map(cleanCell);
    const isComment = cells[0].startsWith('#');
    const repeatsHeader = cells.every(
      (cell, column) => cell.toLowerCase() === header.names[column],
    );
    if (cells.some(Boolean) && !isComment && !repeatsHeader) {
      records.push(atLine(line, () => toRecord(line, cells, header)));
    }
    line += row.join('').split('\n').length;
  });
  return records;
}
