import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { InputError } from '#base';
import { fileStem, itemsOf, parseCourse, rehearse, type Lesson, type Texts } from '#lessons';
import { lessonBench, onlyLessons, readLessons } from '#serve';
import { toCsv } from '#space/csv';
import { hashOf } from '#tools';
import { EXIT, reportProgress, type CommandSpec } from '../command';
import { newFile, outputFolder } from '../files';
import { collect } from '../mark/collect';
import { gradebookOf, paperOf, rowsOf, type Paper } from '../mark/gradebook';
import { gradeAll } from '../mark/markers';
import { occasionalProgress } from '../progress';

const USUAL_LIMIT_SECONDS = 600;
const MOST_NAMED = 10;

function gradedLessons(path: string): [Texts, Lesson[]] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no folder of lessons ${path}.`);
  const files = stats.isDirectory()
    ? readLessons(path)
    : onlyLessons(readLessons(dirname(path)), basename(path));
  const { lessons, mistakes } = parseCourse(files);
  if (mistakes.length > 0) throw mistakes[0];
  const graded = lessons.filter(({ isGraded }) => isGraded);
  if (graded.length > 0) return [files, graded];
  throw new InputError(`${path} holds no lesson with "graded: true".`);
}

function papersIn(paths: readonly string[], lessons: readonly Lesson[]): Paper[] {
  const found = paths.flatMap(collect);
  const others = found.filter((each) => 'isOther' in each).map(({ file }) => file);
  if (others.length > 0) {
    const more = others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : '';
    console.error(`No hand-ins, and left out: ${others.slice(0, MOST_NAMED).join(', ')}${more}.`);
  }
  const papers = found.flatMap((each) => ('isOther' in each ? [] : paperOf(each, lessons)));
  if (papers.length === 0) throw new InputError(`There is no hand-in in ${paths.join(', ')}.`);
  return papers;
}

async function writeFeedback(folder: string, rows: readonly Paper[]): Promise<void> {
  // Its typesetting would slow the start of every other command.
  const { feedbackOf } = await import('../mark/feedback');
  mkdirSync(folder, { recursive: true });
  const taken = new Set<string>();
  for (const row of rows) {
    const stem = [row.student, row.slug].filter(Boolean).map(fileStem).join('-');
    let name = stem;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${count}`;
    taken.add(name.toLowerCase());
    writeFileSync(join(folder, `${name}.html`), feedbackOf(row));
  }
}

export const mark: CommandSpec = {
  name: 'mark',
  summary: "mark students' hand-ins",
  example: 'mark my-lessons submissions.zip --out marks.csv',
  takesCore: false,
  define(command) {
    command
      .argument('<lessons>', 'the folder of your own lessons, with their answers, or one of them')
      .argument('<hand-ins...>', 'files, folders or zips')
      .requiredOption('--out <file>', 'a new CSV file; the feedback goes into a folder beside it')
      .option('--time-limit <seconds>', `for one task (default: ${USUAL_LIMIT_SECONDS})`);
  },
  async run(invocation) {
    const { sources, args } = invocation;
    const out = newFile(invocation.text('out')!);
    const folder = outputFolder(join(dirname(out), `${parse(out).name}-feedback`));
    const limit = invocation.integer('time-limit', 1, 86_400) ?? USUAL_LIMIT_SECONDS;
    const [files, lessons] = gradedLessons(args[0]);
    const papers = papersIn(args.slice(1), lessons);
    const marked = papers.filter(({ handIn }) => handIn);

    // Students cannot know it, so they cannot know the inputs that their hardware is tried on.
    const seed = parseInt(hashOf(lessons.map(({ slug }) => files[slug])).slice(0, 8), 16);
    // A broken lesson or toolchain must stop the command, and not give everybody 0.
    for (const lesson of new Set(marked.map((paper) => paper.lesson!))) {
      reportProgress(`Trying the solutions of ${lesson.slug}`);
      await rehearse(lesson, lessonBench(sources, seed), 0);
    }
    const jobs = marked.flatMap(({ handIn, lesson }) =>
      itemsOf(lesson!).map((_, item) => ({ handIn: handIn!, item })),
    );
    const report = occasionalProgress(0);
    const results = await gradeAll({ lessons: files, sources, seed }, jobs, limit, (done) =>
      report(`Marked ${done} of ${jobs.length} answers and tasks, in ${marked.length} hand-ins`),
    );
    const rows = rowsOf(
      papers.map((paper) =>
        paper.handIn
          ? { ...paper, graded: results.splice(0, itemsOf(paper.lesson!).length) }
          : paper,
      ),
    );

    writeFileSync(out, toCsv(gradebookOf(rows)), { flag: 'wx' });
    await writeFeedback(folder, rows);
    const remarked = rows.filter(({ remarks }) => remarks.length > 0).length;
    console.log(
      `Wrote ${rows.length} rows to ${out}, ${remarked} with remarks, and feedback to ${folder}.`,
    );
    return EXIT.done;
  },
};
