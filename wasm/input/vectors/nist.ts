/** NIST's KeyPair, PKV and ECC CDH files: `[curve]` headings over `name = value` lines. */
import { InputError, quote } from '../input-error';
import { parseHexDigits } from '../numbers';
import { atLine, type VectorRecord } from './record';

const FIELD_SETS = {
  multiple: ['d', 'Qx', 'Qy'],
  validity: ['Qx', 'Qy', 'Result'],
  agreement: ['QCAVSx', 'QCAVSy', 'dIUT', 'QIUTx', 'QIUTy', 'ZIUT'],
} as const;
const FIELD_NAMES: readonly string[] = Object.values(FIELD_SETS).flat();
/** Other headings, such as "[B.4.2 Key Pair Generation…]", describe the method. */
const CURVE_HEADING = /^\[\s*([a-z]-?\d{3}|(?:sec[pt]|prime|toy|brainpool|custom)\w*)\s*\]$/i;
const ASSIGNMENT = /^(\w+)\s*=(.*)$/;

type Fields = Map<string, { line: number; text: string }>;

const fieldName = (name: string): string | undefined =>
  FIELD_NAMES.find((known) => known.toLowerCase() === name.toLowerCase());

export function looksLikeNist(text: string): boolean {
  return /^[ \t]*(Qx|QCAVSx)[ \t]*=/im.test(text);
}

function kindOf(fields: Fields): keyof typeof FIELD_SETS {
  if (FIELD_SETS.agreement.some((name) => fields.has(name))) return 'agreement';
  return fields.has('Result') ? 'validity' : 'multiple';
}

function toRecord(fields: Fields, curve: string | undefined): VectorRecord {
  const [{ line }] = fields.values();
  const kind = kindOf(fields);
  const field = (name: string): { line: number; text: string } => {
    const found = fields.get(name);
    if (!found) throw new InputError(`Line ${line}: the record that starts here has no ${name}.`);
    return found;
  };
  const number = (name: string): bigint => {
    const found = field(name);
    return atLine(found.line, () => BigInt(`0x${parseHexDigits(found.text, name)}`));
  };
  const point = (name: string): { x: bigint; y: bigint } => ({
    x: number(`${name}x`),
    y: number(`${name}y`),
  });
  if (!curve)
    throw new InputError(`Line ${line}: no heading such as [B-163] names this record's curve.`);

  if (kind === 'multiple') return { line, curve, kind, k: number('d'), expected: point('Q') };
  if (kind === 'agreement') {
    return {
      line,
      curve,
      kind,
      k: number('dIUT'),
      own: point('QIUT'),
      peer: point('QCAVS'),
      secret: number('ZIUT'),
    };
  }
  const result = field('Result');
  if (!/^[PF]\b/i.test(result.text)) {
    throw new InputError(`Line ${result.line}: Result must be P or F, not ${quote(result.text)}.`);
  }
  return { line, curve, kind, point: point('Q'), valid: /^P/i.test(result.text) };
}

export function parseNist(text: string): VectorRecord[] {
  const records: VectorRecord[] = [];
  let curve: string | undefined;
  let fields: Fields = new Map();
  const endRecord = (): void => {
    if (fields.size > 0) records.push(toRecord(fields, curve));
    fields = new Map();
  };

  text.split('\n').forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    const heading = CURVE_HEADING.exec(line);
    if (heading) {
      endRecord();
      curve = heading[1];
    }
    const [, given = '', value] = ASSIGNMENT.exec(line) ?? [];
    const name = fieldName(given);
    if (!name) return;
    if (fields.has(name)) endRecord();
    fields.set(name, { line: index + 1, text: value.trim() });
    // Ending a record as soon as it is whole keeps a later one's gap from being filled by it.
    if (FIELD_SETS[kindOf(fields)].every((needed) => fields.has(needed))) endRecord();
  });
  endRecord();
  return records;
}
