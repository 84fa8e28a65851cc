/** A trace set as NumPy's .npz, written a row at a time. */
import { hexToBytes } from '@noble/hashes/utils.js';
import { Zip, ZipPassThrough } from 'fflate';
import { InputError } from '#base';
import { inputSettings, type Inputs, type Operation } from '#design';
import { toHex } from '#math';

/** A zip file without its 64-bit extension ends at 4 GiB. This leaves room for the inputs. */
const MAX_FILE_BYTES = 4e9;
/** The same set gives the same file, whenever it is made. */
const ZIP_EPOCH = new Date(1980, 0, 2);
const NPY_ALIGNMENT = 64;
const NPY_PREAMBLE = 10;

export interface TraceFile {
  readonly operation: Operation;
  readonly count: number;
  /** For each cycle of the longest row. Shorter ones are filled up with zeros. */
  readonly phase: readonly string[];
  readonly rows: AsyncIterable<{ readonly samples: Float32Array; readonly inputs: Inputs }>;
}

export function requireFileFits(count: number, cycles: number, inputBits: number): void {
  const most = Math.floor(MAX_FILE_BYTES / (4 * cycles + (3 * inputBits) / 8 + 3));
  if (count <= most) return;
  const [fit, length] = [most, cycles].map((each) => each.toLocaleString('en'));
  throw new InputError(
    `A file may have 4 GB, which is ${fit} traces of ${length} cycles. Make several, with different seeds.`,
    'count',
  );
}

function npyHeader(type: string, shape: readonly number[]): Uint8Array {
  const text = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.join(', ')},), }`;
  const total = NPY_ALIGNMENT * Math.ceil((NPY_PREAMBLE + text.length + 1) / NPY_ALIGNMENT);
  const length = total - NPY_PREAMBLE;
  const ascii = (letters: string): Uint8Array => new TextEncoder().encode(letters);
  const version = [1, 0];
  const header = ascii(`${text.padEnd(length - 1)}\n`);
  return Uint8Array.of(0x93, ...ascii('NUMPY'), ...version, length & 0xff, length >> 8, ...header);
}

/** Each input as big-endian bytes, or as RFC 7748 has them, by the name of its array. Several scalars follow each other. */
function bytesOf({ inputs: specs }: Operation, inputs: Inputs): [string, Uint8Array][] {
  const bytes = (bits: number, ...values: readonly bigint[]): Uint8Array =>
    hexToBytes(values.map((value) => toHex(value, 8 * Math.ceil(bits / 8))).join(''));
  return specs.flatMap((spec): [string, Uint8Array][] => {
    if (spec.kind === 'operand') return [[spec.name, bytes(spec.bits, inputs[spec.name])]];
    if (spec.kind === 'scalar') return [['k', bytes(spec.curve.field.bits, ...inputs.k)]];
    if (spec.kind === 'bytes')
      return [[spec.name, hexToBytes(inputSettings([spec], inputs)[spec.name])]];
    if (spec.kind !== 'point') return [];
    return (['x', 'y'] as const).map((name) => [
      name,
      bytes(spec.curve.field.bits, inputs.point[name]),
    ]);
  });
}

/** Gives the file piece by piece. Only the inputs are kept until the end. */
export async function* writeTraceFile({
  operation,
  count,
  phase,
  rows,
}: TraceFile): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    written.push(piece);
  });
  const open = (name: string, type: string, shape: number[]): ZipPassThrough => {
    const entry = new ZipPassThrough(`${name}.npy`);
    entry.mtime = ZIP_EPOCH;
    zip.add(entry);
    entry.push(npyHeader(type, shape));
    return entry;
  };

  const inputs = new Map<string, Uint8Array>();
  const traces = open('traces', '<f4', [count, phase.length]);
  let index = 0;
  for await (const row of rows) {
    const padded = new Float32Array(phase.length);
    padded.set(row.samples);
    traces.push(new Uint8Array(padded.buffer));
    for (const [name, bytes] of bytesOf(operation, row.inputs)) {
      if (!inputs.has(name)) inputs.set(name, new Uint8Array(count * bytes.length));
      inputs.get(name)!.set(bytes, index * bytes.length);
    }
    index++;
    yield* written.splice(0);
  }
  traces.push(new Uint8Array(), true);
  for (const [name, bytes] of inputs)
    open(name, '|u1', [count, bytes.length / count]).push(bytes, true);

  // NumPy's text has 32 bits a letter, and the same room for each entry.
  const room = Math.max(1, ...[...new Set(phase)].map((id) => id.length));
  const letters = new Uint32Array(phase.length * room);
  phase.forEach((id, cycle) =>
    letters.set(
      [...id].map((each) => each.codePointAt(0)!),
      cycle * room,
    ),
  );
  open('phase', `<U${room}`, [phase.length]).push(new Uint8Array(letters.buffer), true);
  zip.end();
  yield* written;
}
