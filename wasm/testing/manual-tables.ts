import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { PACKAGE_ROOT } from '#tools';

/** A figure, and the decimals that the manual gives it. */
type Figure = number | readonly [value: number, decimals: number];

export interface ManualTable {
  readonly page: string;
  /** Text that stands in the table's header, and in no header before it. */
  readonly header: string;
  /** The number within a cell; at its start unless given. */
  readonly pattern?: RegExp;
  /** Undefined for a cell that holds no figure of ours. */
  figure(row: string, column: string): Promise<Figure> | Figure | undefined;
}

const cellsOf = (line: string) => line.split('|').map((cell) => cell.trim());

function written(figure: Figure): string {
  const [value, digits] = typeof figure === 'number' ? [figure, 0] : figure;
  return value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** With CURVESCOPE_UPDATE=1 it writes the figures into the page. `npm run format` then aligns them. */
export async function expectTableToHold({
  page,
  header,
  pattern = /^[\d,.]+/,
  figure,
}: ManualTable) {
  const path = join(PACKAGE_ROOT, page);
  const lines = readFileSync(path, 'utf8').split('\n');
  const top = lines.findIndex(
    (line, at) => line.includes(header) && lines[at + 1].startsWith('| -'),
  );
  const columns = cellsOf(lines[top]);
  const [printed, measured] = [[], []];
  for (let at = top + 2; lines[at].startsWith('|'); at++) {
    const cells = cellsOf(lines[at]);
    for (const [index, cell] of cells.entries()) {
      const value =
        index > 1 && pattern.test(cell) ? await figure(cells[1], columns[index]) : undefined;
      if (value === undefined) continue;
      cells[index] = cell.replace(pattern, written(value));
      printed.push(`${cells[1]}, ${columns[index]}: ${cell}`);
      measured.push(`${cells[1]}, ${columns[index]}: ${cells[index]}`);
    }
    lines[at] = cells.join(' | ').trim();
  }
  expect(measured.length).toBeGreaterThan(0);
  if (process.env.CURVESCOPE_UPDATE) writeFileSync(path, lines.join('\n'));
  else expect(printed).toEqual(measured);
}
