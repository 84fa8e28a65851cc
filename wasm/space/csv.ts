import Papa from 'papaparse';
import type { Table } from './table';

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function toCsv({ columns, rows }: Table, { header = true } = {}): string {
  const lines = [...(header ? [columns] : []), ...rows].map((row) => [...row]);
  return `${Papa.unparse(lines, { newline: '\n', escapeFormulae: true })}\n`;
}
