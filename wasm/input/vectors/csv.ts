/** A table with the columns k and qx, and any of curve, x, y and qy, as spreadsheets save it. */
import Papa from 'papaparse';
import { InputError, quote } from '#base';
import { faultOf, readLabel, readMultiple, withResult, type Label } from './multiple';
import { at, notUsed, type VectorRecord, type Vectors } from './record';

const DELIMITERS = [',', ';', '\t', '|', ' '];
const HEADER_SEARCH_LINES = 100;
const MAX_HEADER_CHARACTERS = 5000;
/** A comment, Excel's hint at the delimiter, or the rule under a Markdown header. */
const ASIDE = /^(?:#|"?sep=|[\s|:+=-]*$)/;

type Header = readonly Label[];

/** Spreadsheets keep digits from becoming a number by writing ="0123". */
const cleanCell = (cell: string): string =>
  cell
    .trim()
    .replace(/^=?"(.*)"$/s, '$1')
    .trim();

function splitRows(lines: readonly string[], delimiter: string): Papa.ParseResult<string[]> {
  const tidy = delimiter === ' ' ? lines.map((line) => line.trim().replace(/\s+/g, ' ')) : lines;
  return Papa.parse<string[]>(tidy.join('\n'), { delimiter, newline: '\n' });
}

const headerOf = (cells: readonly string[]): Header => withResult(cells.map(readLabel));
const countRoles = (header: Header): number =>
  new Set(header.flatMap(({ role }) => role ?? [])).size;

/** The line that names the most columns, or an earlier one that is a whole header too. */
function findHeader(lines: readonly string[]): { index: number; delimiter: string } | undefined {
  const candidates = lines.slice(0, HEADER_SEARCH_LINES).flatMap((line, index) =>
    DELIMITERS.map((delimiter) => {
      const [cells = []] = splitRows([line.slice(0, MAX_HEADER_CHARACTERS)], delimiter).data;
      const header = headerOf(cells);
      // Any sentence splits at its spaces.
      const isProse =
        delimiter === ' ' && (/[,;|]/.test(line) || 2 * countRoles(header) <= header.length);
      return { index, delimiter, header, roles: isProse ? 0 : countRoles(header) };
    }),
  );
  const best = candidates.reduce((a, b) => (b.roles > a.roles ? b : a));
  if (best.roles < 2) return undefined;
  return (
    candidates.find(({ delimiter, header }) => delimiter === best.delimiter && !faultOf(header)) ??
    best
  );
}

function readHeader(cells: readonly string[]): Header {
  const header = headerOf(cells);
  const fault = faultOf(header);
  if (!fault) return header;
  throw new InputError(`the header ${fault}. The usual columns are curve,k,x,y,qx,qy.`);
}

function readRow(place: string, cells: readonly string[], header: Header): VectorRecord {
  if (
    cells.length <= header.findLastIndex(({ role }) => role && !['x', 'y', 'point'].includes(role))
  ) {
    throw new InputError(`the row has ${cells.length} cells, and the header ${header.length}.`);
  }
  if (cells.slice(header.length).some(Boolean))
    throw new InputError('the row has more cells than the header.');
  const curve: string | undefined = cells[header.findIndex(({ role }) => role === 'curve')];
  if (curve === '') throw new InputError('curve is empty.');
  return { place, curve, ...readMultiple(header, cells, 'hex') };
}

/** Undefined if the text has no header. */
export function parseCsv(text: string): Vectors | undefined {
  const lines = text.split('\n');
  const found = findHeader(lines);
  if (!found) return undefined;
  const { data, errors } = splitRows(lines.slice(found.index), found.delimiter);
  const records: VectorRecord[] = [];
  const unusedColumns = new Set<string>();
  let header: Header = [];
  let line = found.index + 1;

  data.forEach((row, index) => {
    const place = `Line ${line}`;
    const cells = row.map(cleanCell);
    line += row.join('').split('\n').length;
    at(place, () => {
      if (errors[0]?.row === index) throw new InputError('a quotation mark is not closed.');
      if (index > 0 && ASIDE.test(cells.join(''))) return;
      // Tables that were pasted one below the other each bring their header.
      if (
        index === 0 ||
        (cells.some((cell) => /[kqs]/i.test(cell)) &&
          countRoles(headerOf(cells)) >= Math.min(3, countRoles(header)))
      ) {
        header = readHeader(cells);
        return;
      }
      records.push(readRow(place, cells, header));
      header.forEach(({ name, role }, column) => {
        if (!role && cells[column]) unusedColumns.add(name ? quote(name) : `number ${column + 1}`);
      });
    });
  });
  const isTitle = (line: string): boolean => /[\p{L}\p{N}]/u.test(line) && !ASIDE.test(line);
  const above = lines
    .slice(0, found.index)
    .flatMap((line, index) => (isTitle(line) ? index + 1 : []));
  return { records, notes: [...notUsed('line', above), ...notUsed('column', unusedColumns)] };
}
