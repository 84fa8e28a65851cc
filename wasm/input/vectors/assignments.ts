/**
 * `name = value` lines under headings that name a curve: NIST's KeyPair, PKV, SigVer and ECC CDH files,
 * and lists of the multiples k, x, y of a base point.
 */
import { InputError, quote } from '#base';
import { standardCurveName, type AffinePoint } from '#math';
import { parseMessage } from '../byte-strings';
import { parseHexDigits } from '../numbers';
import { faultOf, plainName, readLabel, readMultiple, withResult, type Label } from './multiple';
import { at, notUsed, type Test, type VectorRecord, type Vectors } from './record';
import { verificationOf } from './signatures';

const AGREEMENT = ['QCAVSx', 'QCAVSy', 'dIUT', 'QIUTx', 'QIUTy', 'ZIUT'];
const VALIDITY = ['Qx', 'Qy', 'Result'];
const KEY_PAIR = ['d', 'Qx', 'Qy'];
const SIGNATURE = ['Msg', 'R', 'S'];
const NIST_NAMES = new Set([...AGREEMENT, ...VALIDITY].map(plainName));
const COUNTERS = ['count', 'n'];

const ASSIGNMENT = /^([a-z][\w .()-]{0,30})[=:](.*)$/i;
const HEADING = /^\[(.*)\]$/;
const CURVE_AND_HASH = /^(.*?)[,;\s]+(SHA.*)$/i;
/** "[B.4.2 Key Pair Generation…]" */
const SECTION_OF_STANDARD = /^\s*[A-Z]\.\d/;
const COMMENT = /(?:^|\s)(?:#|\/\/).*|^;.*/;

const assigns = (text: string, name: string): boolean =>
  new RegExp(`^[ \\t]*${name}[ \\t]*[=:]`, 'im').test(text);

/** NIST's other files have some of the same names, so each is told by a name of its own. */
function otherSubject(text: string): string | undefined {
  if (assigns(text, 'Q[es](CAVS|IUT)x'))
    return 'a whole key-agreement scheme (KAS), and no core hashes';
  if (!assigns(text, 'Msg')) return undefined;
  if (!assigns(text, 'Result'))
    return 'signing (SigGen), or is a request without answers, and the hardware only verifies';
  return assigns(text, 'Qx') ? undefined : 'signatures of another kind than ECDSA';
}

interface Field extends Label {
  readonly line: number;
  text: string;
}

/** By their plain names. */
type Fields = Map<string, Field>;

export function looksLikeAssignments(text: string): boolean {
  return /^[ \t]*(Q\w*x|[xy]|Msg)[ \t]*[=:][ \t]*(0x)?[\da-f][^,;\n]{0,999}$/im.test(text);
}

/** @param hash its name, in a file of signatures. */
function readNist(fields: Fields, start: string, hash?: string): Test {
  const field = (name: string): Field => {
    const found = fields.get(plainName(name));
    if (found) return found;
    throw new InputError(`${start}: the record that starts here has no ${name}.`);
  };
  const number = (name: string): bigint => {
    const { line, text } = field(name);
    return at(`Line ${line}`, () => BigInt(`0x${parseHexDigits(text, name)}`));
  };
  const point = (name: string): AffinePoint => ({ x: number(`${name}x`), y: number(`${name}y`) });

  if (AGREEMENT.some((name) => fields.has(plainName(name)))) {
    const [k, own, peer, secret] = [number('dIUT'), point('QIUT'), point('QCAVS'), number('ZIUT')];
    return { kind: 'agreement', k, own, peer, secret, valid: true };
  }
  if (fields.has('d')) return { kind: 'multiple', k: number('d'), expected: point('Q') };
  if (!fields.has('result') && hash === undefined) {
    throw new InputError(
      `${start}: the record that starts here has neither d nor Result. A request (.req) holds no answers to check.`,
    );
  }
  const { line, text } = field('Result');
  if (!/^(P|F|Pass|Fail)\b/i.test(text)) {
    throw new InputError(`Line ${line}: Result must be P or F, not ${quote(text)}.`);
  }
  const [key, valid] = [point('Q'), /^P/i.test(text)];
  if (hash === undefined) return { kind: 'validity', point: key, valid };
  if (!hash) throw new InputError(`${start}: no heading such as [P-256,SHA-256] names the hash.`);
  const message = at(`Line ${field('Msg').line}`, () => parseMessage(field('Msg').text, 'Msg'));
  return verificationOf(hash, message, { key, r: number('R'), s: number('S'), valid });
}

function readRecord(fields: Fields, start: string): Test {
  const all = [...fields.values()];
  const names = [...fields.keys()];
  if (names.every((name) => NIST_NAMES.has(name) || name === 'd')) return readNist(fields, start);
  const stray = all.find(({ role }) => !role);
  const labels = withResult(all);
  const fault = stray ? `mixes ${stray.name} with names of another format` : faultOf(labels);
  if (fault) throw new InputError(`${start}: the record that starts here ${fault}.`);
  if (!labels.some(({ role }) => role === 'qy') && fields.has('x')) {
    throw new InputError(`${start}: the record that starts here lacks y.`);
  }
  const isList = fields.has('k') && labels !== all;
  const texts = all.map(({ text }) => text);
  return at(start, () => readMultiple(labels, texts, isList ? 'decimal' : 'hex'));
}

/** Ending a record once it is whole keeps a later one's gap from being filled by it. */
function isWhole(fields: Fields, isSigned: boolean): boolean {
  return (isSigned ? [[...SIGNATURE, ...VALIDITY]] : [AGREEMENT, VALIDITY, KEY_PAIR]).some(
    (names) => names.every((name) => fields.has(plainName(name))),
  );
}

/** A heading of a word or two that we do not know is a curve too, or its records would go to the last. */
function curveIn(heading: string): string | undefined {
  const name = heading.trim();
  return standardCurveName(name) || name.split(/\s+/).length <= 2 ? name : undefined;
}

export function parseAssignments(text: string): Vectors {
  const other = otherSubject(text);
  if (other) {
    throw new InputError(
      `This file tests ${other}. Of NIST's files, take KeyPair, PKV, SigVer or ECC CDH.`,
    );
  }
  const isSigned = assigns(text, 'Msg');
  // NIST's files for FIPS 186-2 name no hash, as that standard had only one.
  const usualHash = /^#\s*CAVS/m.test(text) ? 'SHA-1' : '';
  let hash = '';
  const records: VectorRecord[] = [];
  const unused = { names: new Set<string>(), lines: [] as number[] };
  let curve: string | undefined;
  let fields: Fields = new Map();
  /** The value on the line above, which may go on. */
  let open: Field | undefined;
  const endRecord = (): void => {
    if (fields.size === 0) return;
    const [{ line }] = fields.values();
    const place = `Line ${line}`;
    const test = isSigned ? readNist(fields, place, hash) : readRecord(fields, place);
    records.push({ place, curve, ...test });
    fields = new Map();
  };

  function assign(name: string, text: string, line: number): Field | undefined {
    const [label, plain] = [readLabel(name), plainName(name)];
    const isOfSignature = isSigned && SIGNATURE.map(plainName).includes(plain);
    const isValue =
      isOfSignature || NIST_NAMES.has(plain) || (label.role && label.role !== 'curve');
    if (fields.has(plain) || isWhole(fields, isSigned) || label.role === 'curve') endRecord();
    if (label.role === 'curve') curve = text;
    else if (isValue) return fields.set(plain, { ...label, line, text }).get(plain);
    else if (!COUNTERS.includes(plain)) unused.names.add(quote(name));
    return undefined;
  }

  text.split('\n').forEach((whole, index) => {
    const line = whole.replace(COMMENT, '').trim();
    const heading = HEADING.exec(line)?.[1];
    const [, name, value] = ASSIGNMENT.exec(line) ?? [];
    // Long numbers that were copied from a document go on in the next line.
    if (open && /^[\da-f][\da-f ]*$/i.test(line)) return void (open.text += line);
    open = name ? assign(name.trim(), value.trim(), index + 1) : undefined;
    if (name || !/[\p{L}\p{N}]/u.test(line) || SECTION_OF_STANDARD.test(heading ?? '')) return;
    const [, first, second = ''] = (isSigned && CURVE_AND_HASH.exec(heading ?? '')) || [];
    const named = heading ? curveIn(first ?? heading) : standardCurveName(line) && line;
    if (!named) return void unused.lines.push(index + 1);
    endRecord();
    [curve, hash] = [named, second.trim() || usualHash];
  });
  endRecord();
  return { records, notes: [...notUsed('name', unused.names), ...notUsed('line', unused.lines)] };
}
