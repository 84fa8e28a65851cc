/** How a setup builds on an earlier one, and how its random inputs become one student's. */
import { shake256 } from '@noble/hashes/sha3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '#base';
import { inputName, type InputSpec } from '#design';
import { writeByteString } from '#input';
import { multiplyPoint } from '#math';
import type { Sources } from '#sim';
import { configureSetup } from './designs';
import {
  at,
  LessonError,
  type Draw,
  type Lesson,
  type Place,
  type Setup,
  type Step,
  type Texts,
} from './lesson';

const RANDOM = /^random(?:\s*\(\s*([1-9]\d{0,3})\s*\))?$/i;
/** Carries a random input over to another core. */
const SAME = 'same';
const DRAWABLE = ['a', 'b', 'k', 'point', 'entropy'];
export const LONGEST_NAME = 100;

/** The settings that are ways to write one input. */
const inputOf = (name: string): string =>
  name === 'x' || name === 'y' ? 'point' : name.replace(/^k-.*/, 'k');

/** Naming a core starts afresh. Otherwise the settings are changes to the earlier ones. */
export function derive(
  earlier: Setup | undefined,
  { core, ...changes }: Texts,
  { origin, place }: { origin: string; place: Place },
): Setup {
  const base = core ? { core, settings: {}, draws: {} } : earlier;
  if (!base) throw new LessonError(place, 'The first step needs an explorer block with a core.');
  let settings: Texts = base.settings;
  const draws: Record<string, Draw> = { ...base.draws };
  for (const [name, value] of Object.entries(changes)) {
    const [random, bits] = RANDOM.exec(value) ?? [];
    const input = inputOf(name);
    if (value.toLowerCase() === SAME) {
      const draw = earlier?.draws[input];
      if (!draw) throw new LessonError(place, `There is no random ${name} before this one.`);
      draws[input] = draw;
    } else if (!random) {
      delete draws[input];
      settings = { ...settings, [name]: value };
    } else if (DRAWABLE.includes(input)) {
      draws[input] = { origin, bits: bits ? Number(bits) : undefined };
      settings = Object.fromEntries(Object.entries(settings).filter(([n]) => inputOf(n) !== input));
    } else {
      throw new LessonError(place, `Only ${DRAWABLE.join(', ')} can be random, and not ${name}.`);
    }
  }
  return { core: base.core, settings, draws, place };
}

/** The same for every way of typing one name: in any letter case, and with any spaces. */
export function studentKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Hand-ins are marked with these numbers, so no release may change them. */
function drawn(spec: InputSpec, { bits }: Draw, seed: string): Texts {
  const below = (limit: bigint): bigint => {
    const dkLen = limit.toString(16).length + 16;
    return BigInt(`0x${bytesToHex(shake256(utf8ToBytes(seed), { dkLen }))}`) % limit;
  };
  const from = (least: bigint, end: bigint): bigint => least + below(end - least);
  // 0 and 1 make an exercise trivial.
  const number = (end: bigint): bigint =>
    bits ? from(1n << BigInt(bits - 1), 1n << BigInt(bits)) : from(end > 2n ? 2n : 1n, end);
  if (spec.kind === 'scalar' || spec.kind === 'point') {
    const { curve } = spec;
    const k = number(curve.order ?? 1n << BigInt(curve.field.bits));
    if (spec.kind === 'scalar') return { k: k.toString(16) };
    const { x, y } = multiplyPoint(curve, k, curve.base) ?? curve.base;
    return { x: x.toString(16), y: y.toString(16) };
  }
  if (spec.kind === 'entropy') return { entropy: number(1n << BigInt(spec.bits)).toString(16) };
  if (spec.kind === 'bytes') return { [spec.name]: writeByteString(number(1n << 256n)) };
  if (spec.kind !== 'operand') return {};
  const end = spec.field?.kind === 'prime' ? spec.field.modulus : 1n << BigInt(spec.bits);
  return { [spec.name]: number(end).toString(16) };
}

async function resolved(setup: Setup, seed: readonly string[], sources: Sources): Promise<Setup> {
  if (Object.keys(setup.draws).length === 0) return setup;
  const { operation, design } = await configureSetup(setup, sources);
  const specs = [operation, ...design.operations].flatMap(({ inputs }) => inputs);
  const values = Object.entries(setup.draws).map(([input, draw]) =>
    at(setup.place, () => {
      const spec = specs.find((each) => inputName(each) === input);
      if (!spec) throw new InputError(`${setup.core} takes no input ${input}.`);
      return drawn(spec, draw, JSON.stringify([...seed, draw.origin, input]));
    }),
  );
  return { ...setup, settings: Object.assign({}, setup.settings, ...values), draws: {} };
}

export function isRandom({ setup, others }: Step): boolean {
  return [setup, ...Object.values(others)].some(({ draws }) => Object.keys(draws).length > 0);
}

/** The lesson with this student's numbers in place of each `random`. */
export async function lessonFor(
  lesson: Lesson,
  student: string,
  sources: Sources,
): Promise<Lesson> {
  if (!lesson.steps.some(isRandom)) return lesson;
  const resolve = (setup: Setup): Promise<Setup> =>
    resolved(setup, [studentKey(student), lesson.slug], sources);
  const steps = lesson.steps.map(async (step) => {
    const others = Object.entries(step.others).map(async ([name, s]) => [name, await resolve(s)]);
    const setup = await resolve(step.setup);
    return { ...step, setup, others: Object.fromEntries(await Promise.all(others)) };
  });
  return { ...lesson, steps: await Promise.all(steps) };
}
