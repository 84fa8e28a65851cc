/** Recognises the usual ways in which a result is wrong. Each guess must give the very value. */
import {
  addPoints,
  BinaryField,
  bitLength,
  carrylessProduct,
  mask,
  multiplyPoint,
  negate,
  PrimeField,
  toExponents,
  type Curve,
  type Field,
  type Point,
} from '#math';
import type { FieldOperationId, Inputs } from '../operation';

/** A Montgomery radix may be rounded up to whole words. */
const MOST_SPARE_BITS = 66;

export interface WrongValue {
  readonly op: FieldOperationId;
  readonly field: Field;
  /** The wrong run first, and then others of the same hardware, lest a guess fit by chance. */
  readonly samples: readonly Sample[];
  /** Of the port that the result came from. */
  readonly width: number;
  /** The same hardware's result for other operands, if it gives one. */
  resultFor(a: bigint, b: bigint): Promise<bigint | undefined>;
}

export interface Sample {
  readonly a: bigint;
  readonly b: bigint;
  readonly actual: bigint;
}

interface Guess {
  readonly cause: string;
  fits(sample: Sample): boolean;
}

const giving = (cause: string, result: (a: bigint, b: bigint) => bigint): Guess => ({
  cause,
  fits: ({ a, b, actual }) => result(a, b) === actual,
});

function reversed(value: bigint, bits: number, size = 1): bigint {
  const groups = value
    .toString(2)
    .padStart(bits, '0')
    .match(new RegExp(`.{${size}}`, 'g'))!;
  return BigInt(`0b${groups.reverse().join('')}`);
}

function notReduced({ op, field, width }: WrongValue): Guess[] {
  const isBinary = field.kind === 'binary';
  const partly: Guess = {
    cause: `It is not fully reduced: it equals the right value modulo ${isBinary ? 'the polynomial' : 'the prime'}.`,
    fits: ({ a, b, actual }) => field.mul(actual, 1n) === field[op](a, b),
  };
  const lowBits = (whole: string): string =>
    `It is not reduced: these are the low ${width} bits of the whole ${whole}.`;
  const sum = giving(
    isBinary ? 'It is the sum with carries, and a binary field adds by XOR.' : lowBits('sum'),
    (a, b) => (a + b) & mask(width),
  );
  const product = giving(lowBits('product'), (a, b) => {
    const other = op === 'sqr' ? a : b;
    return (isBinary ? carrylessProduct(a, other) : a * other) & mask(width);
  });
  return [partly, op === 'add' ? sum : product];
}

function wrongOrder({ op, field }: WrongValue): Guess[] {
  const orders = Object.entries({ bits: 1, bytes: 8 }).filter(
    ([, size]) => field.bits % size === 0,
  );
  return orders.flatMap(([what, size]) => {
    const turned = (value: bigint): bigint => reversed(value, field.bits, size);
    const ofTurned = (a: bigint, b: bigint): bigint => field[op](turned(a), turned(b));
    return [
      giving(
        `The ${what} of the operands and of the result are reversed: bit 0 must be the lowest.`,
        (a, b) => turned(ofTurned(a, b)),
      ),
      giving(`The ${what} of the result are reversed.`, (a, b) => turned(field[op](a, b))),
      giving(`The ${what} of the operands are taken in reverse.`, ofTurned),
    ];
  });
}

function montgomery({ op, field }: WrongValue): Guess[] {
  const powers =
    op === 'mul' || op === 'sqr'
      ? Array.from({ length: MOST_SPARE_BITS }, (_, spare) => field.bits - 1 + spare)
      : [];
  return powers.map((power) => ({
    cause: `It is a Montgomery product: the right one divided by ${field.kind === 'binary' ? 'x' : '2'}^{${power}}.`,
    fits: ({ a, b, actual }) => field.mul(actual, 1n << BigInt(power)) === field[op](a, b),
  }));
}

/** The product that just overflows, or the inverse of x, gives the modulus away. */
async function modulusInUse({ op, field, resultFor }: WrongValue): Promise<Field | undefined> {
  const { bits, kind } = field;
  const top = 1n << BigInt(bits - 1);
  const half = 1n << BigInt(Math.ceil(bits / 2));
  const [a, b] =
    op === 'mul' ? [top, 2n] : op === 'add' ? [top, top] : [op === 'sqr' ? half : 2n, 0n];
  const result = await resultFor(a, b);
  if (!result) return undefined;
  if (kind === 'prime') {
    const modulus =
      op === 'inv' ? 2n * result - 1n : (op === 'sqr' ? half * half : 2n * top) - result;
    return bitLength(modulus) === bits ? new PrimeField(modulus) : undefined;
  }
  const rest =
    op === 'inv' ? (2n * result) ^ 1n : op === 'sqr' && bits % 2 === 1 ? result >> 1n : result;
  const polynomial = (2n * top) | rest;
  return bitLength(polynomial) === bits + 1 && polynomial & 1n
    ? new BinaryField(toExponents(polynomial))
    : undefined;
}

async function anotherModulus(wrong: WrongValue): Promise<Guess[]> {
  const { op } = wrong;
  const other = await modulusInUse(wrong);
  if (!other) return [];
  const terms = toExponents(other.modulus).map((power) => ['1', 'x'][power] ?? `x^{${power}}`);
  const name =
    other.kind === 'prime'
      ? `modulus, ${other.modulus.toString(16)}`
      : `polynomial, ${terms.join(' + ')}`;
  // The other modulus may give no field, and so no inverses to compare with.
  const fits = ({ a, b, actual }: Sample): boolean =>
    op === 'inv' ? other.mul(a, actual) === 1n : other[op](a, b) === actual;
  return [{ cause: `It is right for another ${name}.`, fits }];
}

export async function causeOfValue(wrong: WrongValue): Promise<string | undefined> {
  const guesses = [
    ...notReduced(wrong),
    ...(await anotherModulus(wrong)),
    ...wrongOrder(wrong),
    ...montgomery(wrong),
  ];
  return guesses.find(({ fits }) => wrong.samples.every(fits))?.cause;
}

export function causeOfPoint(
  curve: Curve,
  { k: [k], point }: Inputs,
  right: Point,
  actual: Point,
): string | undefined {
  const guesses: [Point, string][] = [
    [negate(curve, right), 'It is −k·P: x is right, and y is that of the opposite point.'],
    [addPoints(curve, right, point), 'It is (k + 1)·P.'],
    [addPoints(curve, right, negate(curve, point)), 'It is (k − 1)·P.'],
    [addPoints(curve, right, right), 'It is 2k·P: there is one doubling too many.'],
    [multiplyPoint(curve, k >> 1n, point), 'The last bit of k is left out.'],
    [
      multiplyPoint(curve, reversed(k, curve.field.bits), point),
      'The bits of k are taken in reverse.',
    ],
    [right && { x: right.y, y: right.x }, 'x and y are exchanged.'],
  ];
  const found = guesses.find(
    ([guess]) => guess && guess.x === actual?.x && guess.y === actual.y,
  )?.[1];
  return found ?? (right && right.x === actual?.x ? 'x is right, and only y is wrong.' : undefined);
}
