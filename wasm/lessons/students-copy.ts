/** A graded lesson as students get it: without anything that holds or hints at an answer. */
import { parse, stringify } from 'yaml';
import { publicRuns } from './edition';
import type { Lesson, Prose, Question, Step, Texts } from './lesson';
import { outline, type Section } from './outline';
import { parseCourse } from './parse';

const YAML_OPTIONS = { schema: 'failsafe' } as const;
const FENCE = '~'.repeat(12);

/** Written anew from its data, which also drops its comments. Undefined takes a key out. */
function rewritten(block: Prose | null | undefined, changes: object): string {
  return stringify({ ...parse(block?.text ?? '', YAML_OPTIONS), ...changes }, YAML_OPTIONS);
}

function publicSection({ title, prose, blocks, files }: Section, step: Step): string {
  const fenced = (label: string, text: string): string => `${FENCE} ${label}\n${text}${FENCE}`;
  const allRuns: Record<string, unknown> =
    parse(blocks.explorer?.text ?? '', YAML_OPTIONS)?.others ?? {};
  const others = Object.fromEntries(publicRuns(step).map((name) => [name, allRuns[name]]));
  const secrets = { answer: undefined, solution: undefined, why: undefined };
  const form = step.question?.form;
  return [
    `## ${title}`,
    fenced('explorer', rewritten(blocks.explorer, { others, claims: undefined, hide: step.hide })),
    prose.text.replace(/\n{3,}/g, '\n\n'),
    blocks.question && fenced('question', rewritten(blocks.question, { ...secrets, form })),
    blocks.task && fenced('task', rewritten(blocks.task, secrets)),
    ...files.map(
      ({ kind, name, text }) => kind !== 'solution' && fenced(`${kind} ${name}`, `${text}\n`),
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Each solved file, and each question that has the same answer for everybody. */
function solutionsIn({ steps }: Lesson): string[] {
  const isFixed = ({ value }: Question): boolean =>
    value?.parts.every(({ kind }) => kind === 'constant') ?? true;
  return steps.flatMap(({ question, task }) => [
    ...(question && isFixed(question) ? [question.ask.text] : []),
    ...Object.values(task?.workpiece?.solution ?? {}),
  ]);
}

/**
 * A practice lesson that a graded one was copied from is left out, as it holds the same solutions.
 * Other files stay as they are, and so does one with a mistake.
 */
export function studentsCopies(files: Texts): Texts {
  const { lessons } = parseCourse(files);
  const graded = lessons.filter(({ isGraded }) => isGraded);
  const secrets = new Set(graded.flatMap(solutionsIn));
  const originals = lessons
    .filter((lesson) => !lesson.isGraded && solutionsIn(lesson).some((each) => secrets.has(each)))
    .map(({ slug }) => slug);
  const copies = graded.map(({ slug, steps }) => {
    const { frontMatter, sections } = outline(`${slug}.md`, files[slug]);
    const head = `---\n${rewritten(frontMatter, { answers: 'withheld' })}---`;
    const body = sections.map((section, index) => publicSection(section, steps[index]));
    return [slug, `${[head, ...body].join('\n\n')}\n`];
  });
  const kept = Object.entries(files).filter(([slug]) => !originals.includes(slug));
  return Object.fromEntries([...kept, ...copies]);
}
