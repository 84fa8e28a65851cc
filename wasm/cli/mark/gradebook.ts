/** From files and their marks to one row for each student and lesson. */
import { quote } from '#base';
import { itemsOf, studentKey, type Graded, type HandIn, type Lesson } from '#lessons';
import type { Table } from '#space';
import type { Found } from './collect';

export interface Paper {
  readonly file: string;
  readonly student: string;
  readonly slug: string;
  readonly lesson?: Lesson;
  /** Only if it can be marked. */
  readonly handIn?: HandIn;
  readonly graded?: readonly Graded[];
  readonly remarks: readonly string[];
}

const rounded = (values: readonly number[]): number =>
  Math.round(100 * values.reduce((sum, each) => sum + each, 0)) / 100;

export const pointsOf = (graded: readonly Graded[]): number =>
  rounded(graded.map(({ points }) => points));

export const possibleIn = (lesson: Lesson): number =>
  rounded(itemsOf(lesson).map(({ possible }) => possible));

export function paperOf(
  found: Exclude<Found, { isOther: true }>,
  lessons: readonly Lesson[],
): Paper {
  const { file } = found;
  const { student = file, lesson: slug = '' } = 'handIn' in found ? found.handIn : found;
  const lesson = lessons.find((each) => each.slug === slug);
  const paper = { file, student: student.trim(), slug, lesson };
  const unmarked = (why: string): Paper => ({ ...paper, remarks: [`Not marked. ${why}`] });
  if ('fault' in found) return unmarked(found.fault);
  if (!lesson) return unmarked(`There is no graded lesson ${quote(slug)} among yours.`);
  if (found.handIn.edition !== lesson.edition)
    return unmarked('It was made with another version of the lesson.');
  return { ...paper, handIn: found.handIn, remarks: [] };
}

/** The one that was saved last counts. The others are named, as anyone can type any name. */
function merged(papers: readonly Paper[]): Paper {
  const saved = ({ handIn }: Paper): number => (handIn ? Date.parse(handIn.saved) : -Infinity);
  const [last, ...others] = papers.toSorted((p, q) => saved(q) - saved(p) || 0);
  const repeats = others.map(({ file, graded, remarks }) => {
    const fate = graded ? `It would get ${pointsOf(graded)} points.` : remarks.join(' ');
    return `Handed in more than once: ${file} does not count. ${fate}`;
  });
  const troubles = (last.graded ?? []).flatMap(({ remark, verdict }, index) => {
    const failure = verdict?.trials?.failure;
    const text = remark ?? (failure?.isStopped && failure.reason);
    return text ? `${itemsOf(last.lesson!)[index].step.title}: ${text.split('\n')[0]}` : [];
  });
  return { ...last, remarks: [...last.remarks, ...repeats, ...troubles] };
}

export function rowsOf(papers: readonly Paper[]): Paper[] {
  const byStudent = new Map<string, Paper[]>();
  for (const paper of papers) {
    const key = `${studentKey(paper.student)}\n${paper.slug}`;
    byStudent.set(key, [...(byStudent.get(key) ?? []), paper]);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...byStudent.values()]
    .map(merged)
    .sort((p, q) => compare(p.student, q.student) || compare(p.slug, q.slug));
}

/** A row that could not be marked has no points, which is not the same as 0. */
export function gradebookOf(rows: readonly Paper[]): Table {
  const lessons = [...new Set(rows.flatMap(({ lesson }) => lesson ?? []))];
  const items = lessons.flatMap((lesson) =>
    itemsOf(lesson).map(({ step, kind }, index) => ({
      lesson,
      index,
      heading: `${lessons.length > 1 ? `${lesson.slug}: ` : ''}${step.id} (${kind})`,
    })),
  );
  return {
    columns: [
      ...['student', 'lesson', 'points', 'possible'],
      ...items.map(({ heading }) => heading),
      ...['remarks', 'file'],
    ],
    rows: rows.map(({ student, slug, lesson, graded, remarks, file }) => [
      ...[student, slug, graded ? pointsOf(graded) : '', lesson ? possibleIn(lesson) : ''],
      ...items.map((item) => (graded && item.lesson === lesson ? graded[item.index].points : '')),
      ...[remarks.join(' '), file],
    ]),
  };
}
