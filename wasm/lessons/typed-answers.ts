/** Reads what a student typed, in any spelling that the explorer's fields take, and marks it. */
import { InputError } from '#base';
import { parseBinary, parseNumber, parsePoint } from '#input';
import type { Curve } from '#math';
import type { Value } from './expression';
import type { AnswerForm } from './lesson';
import type { StepMeasurer } from './measure';
import { formatValue } from './placeholders';

const NAME = 'Your answer';
export const LONGEST_ANSWER = 4000;
/** A measure is right to three digits, as the page prints it. */
const TOLERANCE = 0.005;

const INFINITY = /^(∞|o|inf|(the )?(point at )?infinity)$/i;
const COORDINATES =
  /^\(?\s*(?:x\s*[=:]?\s+|x\s*=)?([^,;\n]+?)\s*(?:[,;\n]\s*(?:y\s*=?)?|\sy\s*=?)([^,;]+?)\)?$/i;
const GROUPED = /^\d{1,3}([,'’]\d{3})+(\.\d+)?$/;
const UNIT = /\s*(%|cycles?|luts?|flip-flops|gates|bits?|[nµμu]s|mhz)$/i;

function readDecimal(text: string): number {
  const bare = text.replace(UNIT, '').replace(/[\s_]/g, '').replace('−', '-');
  const plain = GROUPED.test(bare) ? bare.replace(/[,'’]/g, '') : bare.replace(',', '.');
  if (/^-?\d+(\.\d+)?$/.test(plain)) return Number(plain);
  if (/^0x|['’"#]/i.test(bare)) return Number(parseNumber(bare, NAME));
  throw new InputError(`${NAME} must be a number in decimal, such as 1348 or 12.5.`);
}

function readPoint(text: string, curve: Curve | undefined): Value[] {
  if (INFINITY.test(text)) return [null, null];
  const coordinates = COORDINATES.exec(text)?.slice(1);
  if (coordinates) return coordinates.map((each) => parseNumber(each, NAME));
  if (!curve) throw new InputError(`${NAME} must be a point, as (x, y) in hex.`);
  const { x, y } = parsePoint(text, curve);
  return [x, y];
}

/** Throws an `InputError` that says what is wrong with the spelling. */
export async function readAnswer(typed: string, measurer: StepMeasurer): Promise<Value[]> {
  const form = measurer.step.question!.form!;
  const text = typed.trim();
  if (text.length > LONGEST_ANSWER) throw new InputError(`${NAME} is too long.`);
  if (form === 'point') {
    const { operation } = (await measurer.subject()).configuration;
    return readPoint(text, operation.inputs.find((spec) => spec.kind === 'point')?.curve);
  }
  if (form === 'bin' && /^(0b)?[01\s_]+$/i.test(text)) return [parseBinary(text, NAME)];
  if (form === 'bin' && /^[\da-f\s_]+$/i.test(text))
    throw new InputError(`${NAME} is asked for in binary. For hex, write 0x in front.`);
  if (form === 'hex' || form === 'poly' || form === 'bin')
    return [INFINITY.test(text) ? null : parseNumber(text, NAME)];
  return [readDecimal(text) / (form === 'percent' ? 100 : 1)];
}

function agrees(given: Value, right: Value, form: AnswerForm): boolean {
  if (typeof given !== 'number' || right === null) return given == right;
  if (form === 'percent') return Math.round(100 * given) === Math.round(100 * Number(right));
  if (form === 'whole') return Math.round(given) === Math.round(Number(right));
  if (Number.isInteger(Number(right))) return given === Number(right);
  return Math.abs(given - Number(right)) <= TOLERANCE * Math.abs(Number(right));
}

export function rightAnswer(measurer: StepMeasurer): Promise<Value[]> {
  const { parts, place } = measurer.step.question!.value!;
  return Promise.all(parts.map((part) => measurer.evaluate(part, place)));
}

export async function isRightAnswer(given: Value[], measurer: StepMeasurer): Promise<boolean> {
  const right = await rightAnswer(measurer);
  return right.every((value, at) => agrees(given[at], value, measurer.step.question!.form!));
}

/** As Markdown. */
export function writeAnswer(values: readonly Value[], form: AnswerForm): string {
  if (values[0] === null) return '∞';
  if (form === 'point') return `\`(${values.map((v) => formatValue(v, 'hex').text).join(', ')})\``;
  const { text } = formatValue(values[0], form);
  return form === 'poly' ? `$${text}$` : form === 'hex' || form === 'bin' ? `\`${text}\`` : text;
}
