/** Checks that the cores which multiply points of binary curves have in common. */
import { expect } from 'vitest';
import { curveOf, type Operation } from '#design';
import {
  BINARY_CURVES,
  isOnCurve,
  mask,
  multiplyPoint,
  SeededRandom,
  type AffinePoint,
  type BinaryCurve,
} from '#math';
import { Model, Recorder } from '#sim';
import { configureCore, modelBytes, opensslMultiple, sources } from './cores';

export const SEC_CURVES = BINARY_CURVES.map(({ name }) => name).filter((name) =>
  /^sect/.test(name),
);

/** One model that runs job after job without a reset, as it would in a system. */
export async function benchOf(
  id: string,
  settings: Record<string, string | number>,
  rtl = sources,
) {
  const { design, parameters, inputs } = await configureCore(id, settings, rtl);
  const hardware = design.hardware();
  const pins = new Recorder(await Model.load(await modelBytes(hardware, rtl)), hardware.strobes);
  const curve = curveOf<BinaryCurve>(parameters);
  const [kp, inv] = design.operations;
  const drive = async (operation: Operation, given: object) => {
    const { cycles, results } = await operation.drive(pins, { ...inputs, ...given });
    return { cycles, ...results[0] } as { cycles: number; point?: unknown; value?: bigint };
  };
  const random = new SeededRandom(1);
  const { bits = 0 } = kp.inputs.find((spec) => spec.kind === 'entropy') ?? {};
  return {
    ...{ curve, pins, kp, inv },
    multiply: (k: bigint, point = curve.base, entropy = random.bits(bits)) =>
      drive(kp, { k: [k], point, entropy }),
    invert: (a: bigint) => drive(inv, { a }),
  };
}

type Bench = Awaited<ReturnType<typeof benchOf>>;

function pointOfOrderTwo({ field, b }: BinaryCurve): AffinePoint {
  let root = b;
  for (let squarings = 1; squarings < field.bits; squarings++) root = field.sqr(root);
  return { x: 0n, y: root };
}

/** Exceptional and random scalars and points against OpenSSL. Gives the cycles of each k·P. */
export async function expectAgreesWithOpenssl({ curve, multiply, invert }: Bench) {
  const { field } = curve;
  const n = curve.order!;
  const random = new SeededRandom(field.bits);
  const counts: number[] = [];
  const check = async (k: bigint, base: AffinePoint, expected: unknown) => {
    const { cycles, point } = await multiply(k, base);
    expect(point, `${curve.name}, k = ${k.toString(16)}`).toEqual(expected);
    counts.push(cycles);
  };
  const scalars = [0n, 1n, 2n, n - 2n, n - 1n, n, n + 1n, n + 2n, 2n * n + 1n, mask(field.bits)];
  for (const k of scalars.filter((scalar) => scalar <= mask(field.bits))) {
    await check(k, curve.base, opensslMultiple(curve, k));
  }
  for (let trial = 0; trial < 2; trial++) {
    const [k, r] = [random.below(n), 1n + random.below(n - 1n)];
    await check(k, opensslMultiple(curve, r)!, opensslMultiple(curve, k * r));
  }
  const special = pointOfOrderTwo(curve);
  await check(n - 1n, special, null);
  await check(n, special, special);
  const a = random.bits(field.bits) | 1n;
  expect(field.mul(a, (await invert(a)).value!)).toBe(1n);
  return counts;
}

/** Every scalar on every point of a tiny curve, or on so many points, and every inverse. */
export async function expectRightThroughout({ curve, multiply, invert }: Bench, points = Infinity) {
  const elements = Array.from({ length: 2 ** curve.field.bits }, (_, value) => BigInt(value));
  const all = elements.flatMap((x) => elements.map((y) => ({ x, y })));
  const counts = new Set<number>();
  for (const base of all.filter((point) => isOnCurve(curve, point)).slice(0, points)) {
    for (const k of elements) {
      const { cycles, point } = await multiply(k, base);
      expect(point, `${k}·(${base.x}, ${base.y})`).toEqual(multiplyPoint(curve, k, base));
      counts.add(cycles);
    }
  }
  for (const a of elements.slice(1)) expect((await invert(a)).value).toBe(curve.field.inv(a));
  return [...counts];
}

/** The sources with one piece of one file replaced. */
export function edited(file: string, old: string, replacement: string) {
  expect(sources[file]).toContain(old);
  return { ...sources, [file]: sources[file].replace(old, replacement) };
}

export function lineOf(file: string, text: string): number {
  return sources[file].split('\n').findIndex((line) => line.includes(text)) + 1;
}
