/** `mark` on a class's hand-ins of the multiplier lab. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lessonFor, parseCourse, writeHandIn } from '#lessons';
import { readLessons } from '#serve';
import { sources } from '#testing';
import { PACKAGE_ROOT, runProcess, withScratchFolder, writeFiles } from '#tools';
import { typedAnswerTo } from '../fixtures/lesson-page';

const STUDENTS = 120;
const SLUG = 'lab-multiplier';

/** All right, so all is synthesised; and no two files alike, nor like any in the cache. */
async function handInOf(lesson, student: string): Promise<string> {
  const [answers, tasks] = [{}, {}];
  for (const step of (await lessonFor(lesson, student, sources)).steps) {
    if (step.question) answers[step.id] = await typedAnswerTo(step);
    const files = Object.entries(step.task?.workpiece.solution ?? {}).map(([name, text]) => [
      name,
      `// ${student}, ${Date.now()}\n${text.replaceAll(/\b(product|index_q)\b/g, `$1_${student}`)}`,
    ]);
    if (step.task) tasks[step.id] = { settings: {}, files: Object.fromEntries(files) };
  }
  const { slug, edition } = lesson;
  return writeHandIn({
    student,
    lesson: slug,
    edition,
    saved: new Date().toISOString(),
    answers,
    tasks,
  });
}

export function measureMarking() {
  const { glossary, [SLUG]: practice } = readLessons();
  const graded = practice.replace('order:', 'graded: true\norder:');
  const [lesson] = parseCourse({ glossary, [SLUG]: graded }).lessons;
  return withScratchFolder(async (cwd) => {
    const files = { [`lessons/${SLUG}.md`]: graded };
    for (let number = 1; number <= STUDENTS; number++)
      files[`in/${number}.json`] = await handInOf(lesson, `${number}`);
    await writeFiles(cwd, files);
    const [main, ...paths] = [
      join(PACKAGE_ROOT, 'wasm/cli/main.ts'),
      ...['lessons', 'in', 'marks.csv'].map((name) => join(cwd, name)),
    ];
    const args = ['--import', 'tsx', main, 'mark', paths[0], paths[1], '--out', paths[2]];
    const started = performance.now();
    await runProcess(process.execPath, args, { cwd: PACKAGE_ROOT, echo: true });
    const seconds = Math.round((performance.now() - started) / 1000);
    const rows = readFileSync(paths[2], 'utf8').trim().split('\n').slice(1);
    const isFull = (row: string) => row.split(',')[2] === row.split(',')[3];
    assert.equal(rows.filter(isFull).length, STUDENTS);
    return { handIns: STUDENTS, seconds };
  });
}
