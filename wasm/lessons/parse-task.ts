/** The task block, and the files that go with it. */
import { quote } from '#base';
import { CORE_FILE, coreFileOf, listedIn } from '#design/own';
import { readBlock, TASK } from './blocks';
import { COMPARISONS, figuresIn, parseExpression } from './expression';
import { FIGURES } from './figures';
import {
  at,
  LessonError,
  type Condition,
  type Place,
  type Step,
  type Task,
  type Texts,
  type Workpiece,
} from './lesson';
import type { FileKind, Section } from './outline';

const USUAL_TRIALS = 20;
const STUDENT_FILE = /^\w[\w-]*\.(s?v|ucode)$/;
const GIVEN_FILE = /^\w[\w-]*\.\w+$/;

export function readCondition(source: string, place: Place): Condition {
  const expression = at(place, () => parseExpression(source));
  if (expression.kind === 'operation' && expression.operator in COMPARISONS) {
    return { source, expression, place };
  }
  throw new LessonError(place, `${quote(source)} must compare two things, as "cycles < 20" does.`);
}

function readWorkpiece({ files }: Section, { setup, title }: Step): Workpiece | undefined {
  if (files.length === 0) return undefined;
  const named = (kind: FileKind): Texts =>
    Object.fromEntries(files.flatMap((f) => (f.kind === kind ? [[f.name, `${f.text}\n`]] : [])));
  const [given, start, solution] = [named('given'), named('start'), named('solution')];
  for (const [index, { kind, name, place }] of files.entries()) {
    const refuse = (reason: string): never => {
      throw new LessonError({ ...place, line: place.line - 1 }, reason);
    };
    if (!(kind === 'given' ? GIVEN_FILE : STUDENT_FILE).test(name))
      refuse(`${quote(name)} is no name for this file. A student's ends in .sv, .v or .ucode.`);
    const isTwin = (other: (typeof files)[number]): boolean =>
      other.name === name && (other.kind === 'solution') === (kind === 'solution');
    if (files.slice(0, index).some(isTwin)) refuse(`The step has ${name} twice.`);
    if (kind === 'solution' && !(name in start)) refuse(`The step has no "start ${name}".`);
    if (Object.keys(start).length === 0) refuse('The step needs a "start" file to work on.');
  }
  const sources = Object.keys({ ...given, ...start });
  const coreFile = given[CORE_FILE] ?? coreFileOf({ name: title, extends: setup.core, sources });
  return {
    given: { ...given, [CORE_FILE]: coreFile },
    start,
    solution: Object.keys(solution).length > 0 ? { ...start, ...solution } : undefined,
    isVariant: listedIn(coreFile, 'extends').length > 0,
  };
}

export function readTask(section: Section, step: Step, isWithheld: boolean): Task | undefined {
  const [block, workpiece] = [section.blocks.task, readWorkpiece(section, step)];
  if (!block && workpiece) throw new LessonError(section.place, 'These files need a task block.');
  if (!block) return undefined;
  const { data, placeOf } = readBlock(block.text, block.place, TASK);
  for (const [name, value] of Object.entries(data.solution ?? {})) {
    const isOffered = step.choices[name]?.some((each) => each === value || value.includes('{{'));
    if (step.inputs.includes(name) || isOffered) continue;
    const reason = `The step's choices and inputs do not allow ${name}: ${value}.`;
    throw new LessonError(placeOf('solution', name), reason);
  }
  const isSolvable = Boolean(data.solution ?? workpiece?.solution);
  if (!isSolvable && !isWithheld)
    throw new LessonError(block.place, 'solution: A task needs one, for the build to try.');

  const requirements = Object.entries(data.require).map(([label, source]) => ({
    label: { text: label, place: placeOf('require', label) },
    condition: readCondition(source, placeOf('require', label)),
  }));
  const isWritten = Boolean(workpiece) || step.inputs.includes('program');
  const trials = data.trials ?? (isWritten ? USUAL_TRIALS : 0);
  if (trials === 0 && isWritten)
    throw new LessonError(placeOf('trials'), 'What a student writes needs at least one trial.');
  if (trials === 0 && requirements.length === 0)
    throw new LessonError(placeOf('require'), 'require: A task needs a requirement.');
  for (const { expression, place } of requirements.map(({ condition }) => condition)) {
    const own = figuresIn(expression).filter(({ run }) => !run);
    if (workpiece && own.some(({ name }) => FIGURES[name]?.origins.includes('routed')))
      throw new LessonError(place, "A student's design is not routed. Limit its delayNs instead.");
    if (trials === 0 && own.some(({ name }) => name === 'cycleSpread'))
      throw new LessonError(place, 'cycleSpread needs "trials".');
  }
  return {
    goal: { text: data.goal, place: placeOf('goal') },
    ...{ points: data.points, requirements, trials, workpiece },
    hint: data.hint ? { text: data.hint, place: placeOf('hint') } : undefined,
    why: data.why ? { text: data.why, place: placeOf('why') } : undefined,
    solution: isSolvable
      ? { settings: data.solution ?? {}, place: placeOf('solution') }
      : undefined,
  };
}
