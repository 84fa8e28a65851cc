import { InputError } from '../input-error';
import { parseCsv } from './csv';
import { looksLikeNist, parseNist } from './nist';
import type { VectorRecord } from './record';

export { atLine, type VectorRecord } from './record';

/** The format is told from the text, not from the file's name. */
export function parseVectors(text: string): VectorRecord[] {
  if (text.trim() === '') throw new InputError('The file is empty.');
  if (text.startsWith('PK\x03\x04'))
    throw new InputError('This is a workbook or a zip file. Save the sheet as CSV.');
  const records = looksLikeNist(text) ? parseNist(text) : parseCsv(text);
  if (records.length === 0) throw new InputError('The file has no test case.');
  return records;
}
