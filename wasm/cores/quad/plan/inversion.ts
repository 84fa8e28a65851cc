/**
 * Itoh-Tsujii inversion as rows. With quads, α_j = a^(4^j - 1) and α_(i+j) = α_i^(4^j)·α_j; the
 * inverse is the square of α_((m-1)/2). Squarers do the same with β_j = a^(2^j - 1) and β_(m-1).
 */
import { additionChain, formatPower, ListingError, type SourceLine } from '#microcode';
import { registerOf, termOf, type Cascade, type Register, type Row, type Term } from './row';

/** One entry of the addition chain, and the cycles that make it. */
export interface ChainLink {
  /** The entry's name, such as `α_{14}`, and how it is made. */
  readonly name: string;
  readonly formula: string;
  /** Its number in the chain, and the two earlier ones that add up to it. */
  readonly value: number;
  readonly addends?: readonly [number, number];
  /** For each cycle in the cascade, the links that it uses. One more cycle multiplies. */
  readonly passes: readonly number[];
  readonly target: Register;
}

export interface Inversion {
  readonly rows: readonly Row[];
  readonly chain: readonly ChainLink[];
}

function passesOf(links: number, { length }: Cascade): number[] {
  return Array.from({ length: Math.ceil(links / length) }, (_, pass) =>
    Math.min(length, links - pass * length),
  );
}

export function inversionOf(
  { target, operand, source }: { target: Register; operand: Register; source: SourceLine },
  fieldBits: number,
  cascade: Cascade,
): Inversion {
  const step = cascade.squaringsPerLink;
  const usesQuads = step === 2;
  // Quads reach only even powers, so an even m needs the operand once more at the end.
  const needsOperand = usesQuads && fieldBits % 2 === 0;
  const [raised, spare] = ['RC2', 'RB3'].map((name) => registerOf(name, source));
  const first = usesQuads ? spare : operand;
  const latest = usesQuads ? registerOf(needsOperand ? 'RC3' : 'RC1', source) : spare;
  if (['RC2', 'RC3', 'RB3'].includes(operand.name)) {
    throw new ListingError(
      `inverse() works in ${operand.name}, so it cannot start from there.`,
      source,
    );
  }

  const rows: Row[] = [];
  const chain: ChainLink[] = [];
  const nameOf = (value: number): string => `${usesQuads ? 'α' : 'β'}_{${value}}`;
  const multiply = (link: ChainLink, a: Term, b: Term): void => {
    const label = `${link.name} = ${link.formula}`;
    const results = [{ target: link.target, terms: [{ kind: 'product' as const }], label }];
    rows.push({ results, product: { a: [a], b: [b], label }, source, link: chain.length });
    chain.push(link);
  };

  const last = Math.floor((fieldBits - 1) / step);
  const steps = last > 0 ? additionChain(last) : [];
  let current = first;
  if (usesQuads && last > 0) {
    const link = { name: nameOf(1), formula: 'a^{2}·a', value: 1, passes: [], target: first };
    multiply(link, termOf(operand, 1), termOf(operand));
  }
  for (const { from, by, to } of steps) {
    // The squarer or quad in front of the multiplier does one link. In the last product it does
    // the final squaring instead, to both factors, which saves that squaring's own cycle.
    const isFinal = to === last && !needsOperand;
    const passes = passesOf(isFinal ? by : by - 1, cascade);
    const factor = by === from ? current : first;
    let power = current;
    passes.forEach((links, pass) => {
      const label = nameOf(from) + formatPower(pass * cascade.length + links, 2 ** step);
      const results = [{ target: raised, terms: [{ kind: 'power' as const }], label }];
      rows.push({
        results,
        power: { base: [termOf(power)], links, label },
        source,
        link: chain.length,
      });
      power = raised;
    });
    const formula = `${nameOf(from)}${formatPower(by, 2 ** step)}·${nameOf(by)}`;
    const link = { name: nameOf(to), formula, value: to, addends: [from, by] as const, passes };
    if (isFinal) {
      const squared = { ...link, name: 'a^{−1}', formula: `(${formula})^{2}`, target };
      multiply(squared, termOf(power, 1), termOf(factor, 1));
    } else {
      multiply({ ...link, target: latest }, termOf(power, step), termOf(factor));
    }
    current = latest;
  }
  if (needsOperand || steps.length === 0) {
    const one: Term = { kind: 'one' };
    const [power, formula] = needsOperand
      ? [termOf(current, 2), `${nameOf(last)}^{4}·a^{2}`]
      : [termOf(current, 1), `${nameOf(last)}^{2}`];
    const link = { name: 'a^{−1}', formula, value: last, passes: [], target };
    multiply(link, last > 0 ? power : one, needsOperand ? termOf(operand, 1) : one);
  }
  return { rows, chain };
}
