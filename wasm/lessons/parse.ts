/** From Markdown to lessons and glossary. Every mistake is a `LessonError` with its file and line. */
import { quote } from '#base';
import { coreEntry } from '#cores';
import { EXPLORER, FRONT_MATTER, QUESTION, readBlock, TASK } from './blocks';
import { COMPARISONS, figuresIn, parseExpression, type Expression } from './expression';
import { FIGURES } from './figures';
import {
  LessonError,
  matchesIn,
  placed,
  proseOf,
  type Condition,
  type Lesson,
  type Place,
  type Prose,
  type Question,
  type Setup,
  type Step,
  type Task,
  type Term,
  type Texts,
} from './lesson';
import { outline, type Section } from './outline';
import { parsePlaceholder, PLACEHOLDER } from './placeholders';

const TERM_LINK = /\]\(term:([^)]*)\)/g;
const UNORDERED = 1000;

function at<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

function readCondition(source: string, place: Place): Condition {
  const expression = at(place, () => parseExpression(source));
  if (expression.kind === 'operation' && expression.operator in COMPARISONS) {
    return { source, expression, place };
  }
  throw new LessonError(place, `${quote(source)} must compare two things, as "cycles < 20" does.`);
}

/** Naming a core starts afresh. Otherwise the settings are changes to the earlier ones. */
function derive(earlier: Setup | undefined, { core, ...settings }: Texts, place: Place): Setup {
  if (core) return { core, settings, place };
  if (!earlier) throw new LessonError(place, 'The first step needs an explorer block with a core.');
  return { core: earlier.core, settings: { ...earlier.settings, ...settings }, place };
}

function readQuestion({ text, place }: Prose): Question {
  const { data, placeOf } = readBlock(text, place, QUESTION);
  if (data.answer < 1 || data.answer > data.options.length) {
    throw new LessonError(placeOf('answer'), `answer must be from 1 to ${data.options.length}.`);
  }
  return {
    ask: { text: data.ask, place: placeOf('ask') },
    options: data.options.map((option, index) => ({
      text: option,
      place: placeOf('options', index),
    })),
    answer: data.answer - 1,
    why: { text: data.why, place: placeOf('why') },
  };
}

function readTask({ text, place }: Prose, step: Step): Task {
  const { data, placeOf } = readBlock(text, place, TASK);
  for (const [name, value] of Object.entries(data.solution)) {
    if (step.inputs.includes(name) || step.choices[name]?.includes(value)) continue;
    const reason = `The step's choices and inputs do not allow ${name}: ${value}.`;
    throw new LessonError(placeOf('solution', name), reason);
  }
  return {
    goal: { text: data.goal, place: placeOf('goal') },
    requirements: Object.entries(data.require).map(([label, source]) => ({
      label: { text: label, place: placeOf('require', label) },
      condition: readCondition(source, placeOf('require', label)),
    })),
    hint: data.hint ? { text: data.hint, place: placeOf('hint') } : undefined,
    why: data.why ? { text: data.why, place: placeOf('why') } : undefined,
    solution: derive(step.setup, data.solution, placeOf('solution')),
  };
}

/** Every expression of a step: in its prose, its claims and its task. */
export function expressionsOf(step: Step): { expression: Expression; place: Place }[] {
  const quoted = proseOf(step)
    .flatMap((prose) => matchesIn(prose, PLACEHOLDER))
    .map(({ found, place }) => ({ ...at(place, () => parsePlaceholder(found)), place }));
  const required = step.task?.requirements.map(({ condition }) => condition) ?? [];
  return [...quoted, ...step.claims, ...required];
}

function checkFigures(step: Step): void {
  for (const { expression, place } of expressionsOf(step)) {
    for (const { run, name } of figuresIn(expression)) {
      if (run && !Object.hasOwn(step.others, run)) {
        throw new LessonError(place, `The step's others have no run ${quote(run)}.`);
      }
      if (!Object.hasOwn(FIGURES, name)) {
        const known = Object.keys(FIGURES).join(', ');
        throw new LessonError(place, `Unknown figure ${quote(name)}. Choose from ${known}.`);
      }
    }
  }
}

function readStep({ title, place, prose, blocks }: Section, earlier: readonly Step[]): Step {
  const explorer = blocks.explorer ?? { text: '', place };
  const { data, placeOf } = readBlock(explorer.text, explorer.place, EXPLORER);
  if (data.core) at(placeOf('core'), () => coreEntry(String(data.core)));
  const changes = { ...data.set, ...(data.core && { core: data.core }) };
  const setup = derive(earlier.at(-1)?.setup, changes, placeOf('set'));
  const others = Object.entries(data.others).map(([name, settings]) => [
    name,
    derive(setup, settings, placeOf('others', name)),
  ]);
  const namesakes = earlier.filter((step) => step.title === title).length;
  const bare: Step = {
    id: namesakes > 0 ? `${title} #${namesakes + 1}` : title,
    title,
    prose,
    setup,
    at: data.at && { ...data.at, place: placeOf('at') },
    view: data.view,
    highlight: data.highlight,
    link: data.link,
    choices: data.choices,
    inputs: data.inputs,
    others: Object.fromEntries(others),
    claims: data.claims.map((claim, index) => readCondition(claim, placeOf('claims', index))),
    question: blocks.question && readQuestion(blocks.question),
  };
  const step = { ...bare, task: blocks.task && readTask(blocks.task, bare) };
  checkFigures(step);
  return step;
}

export function parseLesson(slug: string, markdown: string): Lesson {
  const top = { file: `${slug}.md`, line: 1 };
  if (markdown.trim() === '') throw new LessonError(top, 'The file is empty.');
  const { frontMatter, sections } = outline(top.file, markdown);
  if (!frontMatter) {
    throw new LessonError(
      top,
      'A lesson starts with its title and summary between two "---" lines.',
    );
  }
  const { data } = readBlock(frontMatter.text, frontMatter.place, FRONT_MATTER);
  if (sections.length === 0) throw new LessonError(top, 'A lesson needs a step: a "## " heading.');
  const steps: Step[] = [];
  for (const section of sections) steps.push(readStep(section, steps));
  return { slug, title: data.title, summary: data.summary, order: data.order ?? UNORDERED, steps };
}

function parseGlossary(slug: string, markdown: string): Term[] {
  const file = `${slug}.md`;
  const { sections } = outline(file, markdown);
  if (sections.length === 0) {
    throw new LessonError({ file, line: 1 }, 'A glossary needs a term: a "## " heading.');
  }
  return sections.map(({ title, prose }) => ({
    id: title
      .replace(/\(.*\)/, '')
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, '-'),
    name: title,
    definition: prose,
  }));
}

function checkTerms(pieces: readonly Prose[], terms: readonly Term[]): void {
  for (const { found, place } of pieces.flatMap((prose) => matchesIn(prose, TERM_LINK))) {
    if (terms.some(({ id }) => id === found)) continue;
    throw new LessonError(place, `The glossary has no term ${quote(found)}.`);
  }
}

export interface Course {
  readonly lessons: readonly Lesson[];
  readonly terms: readonly Term[];
  /** One for each file that could not be read. The other files do not suffer from it. */
  readonly mistakes: readonly LessonError[];
}

export const isGlossary = (slug: string): boolean => slug.startsWith('glossary');

/** @param files Markdown by slug. A slug that starts with `glossary` holds terms. */
export function parseCourse(files: Texts): Course {
  const lessons: Lesson[] = [];
  const terms: Term[] = [];
  const mistakes: LessonError[] = [];
  const glossariesFirst = Object.keys(files).sort((p, q) => +isGlossary(q) - +isGlossary(p));
  for (const slug of glossariesFirst) {
    try {
      if (isGlossary(slug)) {
        terms.push(...parseGlossary(slug, files[slug]));
      } else {
        const lesson = parseLesson(slug, files[slug]);
        checkTerms(lesson.steps.flatMap(proseOf), terms);
        lessons.push(lesson);
      }
    } catch (error) {
      mistakes.push(placed({ file: `${slug}.md`, line: 1 }, error));
    }
  }
  lessons.sort((p, q) => p.order - q.order || p.title.localeCompare(q.title));
  terms.sort((p, q) => p.name.localeCompare(q.name));
  return { lessons, terms, mistakes };
}
