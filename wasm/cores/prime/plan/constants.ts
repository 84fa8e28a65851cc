/** The numbers in prime_constants, as they are stored. */
import { PrimeField } from '#math';
import { radixOf, type Shape } from './shape';

export const modulusOf = ({ curve }: Shape, isModuloN = false): bigint =>
  isModuloN ? curve.order! : curve.field.modulus;

/** Each number once, in the order of first use. */
export class ConstantTable {
  readonly entries: { readonly name: string; readonly stored: bigint }[] = [];

  constructor(private readonly shape: Shape) {}

  /** @param value its plain value, unless it is one of R, Rinv, p and n. */
  indexOf(name: string, value: bigint | undefined, isModuloN = false): number {
    const { shape, entries } = this;
    const field = new PrimeField(modulusOf(shape, isModuloN));
    const radix = radixOf(shape);
    // The two moduli are plain, like the operands that they are compared with.
    const special = { R: field.sqr(radix), Rinv: 1n, p: modulusOf(shape), n: shape.curve.order! };
    const stored =
      value === undefined ? special[name as keyof typeof special] : field.mul(value, radix);
    const index = entries.findIndex((entry) => entry.stored === stored);
    if (index >= 0) return index;
    return entries.push({ name: isModuloN ? `${name} modulo n` : name, stored }) - 1;
  }
}

/** −1/m modulo R, by Newton's iteration, which doubles the right bits each time. */
export function negatedInverse(modulus: bigint, radix: bigint): bigint {
  let inverse = 1n;
  while ((modulus * inverse + 1n) % radix !== 0n)
    inverse = (inverse * (2n + modulus * inverse)) % radix;
  return inverse;
}
