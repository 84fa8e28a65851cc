/** The question block. */
import { parseNumber } from '#input';
import { QUESTION, readBlock } from './blocks';
import type { Expression } from './expression';
import { FIGURES } from './figures';
import { at, LessonError, type AnswerForm, type Prose, type Question } from './lesson';
import { parsePlaceholder } from './placeholders';

const ONE_FIGURE = /^\{\{([^{}]*)\}\}$/;
const POINT = /^\(?\s*\{\{([^{}]*)\}\}\s*,\s*\{\{([^{}]*)\}\}\s*\)?$/;

function isBitPattern(expression: Expression): boolean {
  if (expression.kind === 'operation') return expression.operator === 'xor';
  if (expression.kind === 'constant') return typeof expression.value === 'bigint';
  return FIGURES[expression.name]?.isBitPattern ?? false;
}

function readTyped(answer: string): { form: AnswerForm; parts: Expression[] } {
  const coordinates = POINT.exec(answer)?.slice(1);
  if (coordinates)
    return { form: 'point', parts: coordinates.map((each) => parsePlaceholder(each).expression) };
  const figure = ONE_FIGURE.exec(answer)?.[1] ?? /^\d+(\.\d+)?$/.exec(answer)?.[0];
  if (figure !== undefined) {
    const { expression, format } = parsePlaceholder(figure);
    return { form: format ?? (isBitPattern(expression) ? 'hex' : 'dec'), parts: [expression] };
  }
  if (answer.includes('{{'))
    throw new Error('A typed answer is one figure, as in {{result}}, or a point: ({{x}}, {{y}}).');
  const value = parseNumber(answer, 'answer');
  return { form: /^x|\+/i.test(answer) ? 'poly' : 'hex', parts: [{ kind: 'constant', value }] };
}

export function readQuestion({ text, place }: Prose, isWithheld: boolean): Question {
  const { data, placeOf } = readBlock(text, place, QUESTION);
  const { options = [], answer, points } = data;
  const question = {
    ask: { text: data.ask, place: placeOf('ask') },
    points,
    options: options.map((option, index) => ({ text: option, place: placeOf('options', index) })),
    why: data.why ? { text: data.why, place: placeOf('why') } : undefined,
  };
  if (answer === undefined) {
    if (isWithheld) return { ...question, form: data.form };
    throw new LessonError(place, 'answer: A question needs one.');
  }
  if (options.length === 0) {
    const { form, parts } = at(placeOf('answer'), () => readTyped(answer.trim()));
    return { ...question, form, value: { parts, place: placeOf('answer') } };
  }
  if (/^\d+$/.test(answer) && Number(answer) >= 1 && Number(answer) <= options.length)
    return { ...question, answer: Number(answer) - 1 };
  throw new LessonError(placeOf('answer'), `answer must be from 1 to ${options.length}.`);
}
