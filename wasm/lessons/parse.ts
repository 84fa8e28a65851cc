/** From Markdown to lessons and glossary. Every mistake is a `LessonError` with its file and line. */
import { quote } from '#base';
import { coreEntry } from '#cores';
import { EXPLORER, FRONT_MATTER, readBlock } from './blocks';
import { editionOf } from './edition';
import { figuresIn } from './expression';
import { FIGURES } from './figures';
import { withHiding } from './hiding';
import {
  at,
  LessonError,
  matchesIn,
  placed,
  proseOf,
  type Lesson,
  type Prose,
  type Step,
  type Term,
  type Texts,
} from './lesson';
import { outline, type Section } from './outline';
import { readQuestion } from './parse-question';
import { readCondition, readTask } from './parse-task';
import { expressionsOf } from './placeholders';
import { derive } from './setups';

const TERM_LINK = /\]\(term:([^)]*)\)/g;
const UNORDERED = 1000;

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

/** With what its block says to hide, if it says. */
function readStep(
  section: Section,
  earlier: readonly Step[],
  isWithheld: boolean,
): [Step, readonly string[] | undefined] {
  const { title, place, prose, blocks } = section;
  const explorer = blocks.explorer ?? { text: '', place };
  const { data, placeOf } = readBlock(explorer.text, explorer.place, EXPLORER);
  if (data.core) at(placeOf('core'), () => coreEntry(String(data.core)));
  const namesakes = earlier.filter((step) => step.title === title).length;
  const id = namesakes > 0 ? `${title} #${namesakes + 1}` : title;
  const changes = { ...data.set, ...(data.core && { core: data.core }) };
  const setup = derive(earlier.at(-1)?.setup, changes, { origin: id, place: placeOf('set') });
  const others = Object.entries(data.others).map(([name, settings]) => [
    name,
    derive(setup, settings, { origin: `${id}\n${name}`, place: placeOf('others', name) }),
  ]);
  const bare: Step = {
    ...{ id, title, prose, setup },
    at: data.at && { ...data.at, place: placeOf('at') },
    view: data.view,
    highlight: data.highlight,
    link: data.link,
    choices: data.choices,
    inputs: data.inputs,
    others: Object.fromEntries(others),
    claims: data.claims.map((claim, index) => readCondition(claim, placeOf('claims', index))),
    hide: [],
    question: blocks.question && readQuestion(blocks.question, isWithheld),
  };
  const step = { ...bare, task: readTask(section, bare, isWithheld) };
  checkFigures(step);
  return [step, data.hide];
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
  const stated = sections.map((section) => {
    const [step, hide] = readStep(section, steps, data.graded && data.answers === 'withheld');
    steps.push(step);
    return hide;
  });
  const { title, summary, order = UNORDERED, graded: isGraded } = data;
  const edition = editionOf(steps);
  return { slug, title, summary, order, isGraded, edition, steps: withHiding(steps, stated) };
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
