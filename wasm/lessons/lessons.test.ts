import { describe, expect, it } from 'vitest';
import { lessonBench, readLessons } from '#serve';
import { eachOf, sources } from '#testing';
import { lessonDesigns } from './needs';
import { evaluate, parseExpression } from './expression';
import { parseCourse, parseLesson } from './parse';
import { rehearse } from './rehearse';

const bench = lessonBench(sources);

const LESSON = `---
title: Mine
summary: A test.
---

## One

\`\`\`explorer
core: ckm
set: { width: 4, a: d, b: 7 }
at: { phase: start, when: { done_o: 1 } }
inputs: [b]
claims:
  - result == 0x23
  - signal(product_q) == result
\`\`\`

It takes
{{cycles}} cycle.

\`\`\`task
goal: Reach zero.
require:
  Zero: result == 0
solution: { b: 0 }
\`\`\`
`;

describe('expressions', () => {
  const value = (source) =>
    evaluate(parseExpression(source), async ({ argument }) => argument.length);

  it('follow the usual precedence', async () => {
    expect(await value('20 - 2 * (3 + 1) - 12 / 2 / 3')).toBe(10);
    expect(await value('0x6 xor 0x3 == 5')).toBe(true);
    expect(await value('other.cyclesIn(Key bit 3) + 1')).toBe(10);
  });

  it.each(['', '1 +', '(1', '1 2', 'cycles = 3'])('refuse %j', (source) => {
    expect(() => parseExpression(source)).toThrow('Cannot read');
  });
});

describe("a lecturer's lesson", () => {
  async function check(markdown) {
    await lessonDesigns({ mine: markdown }, sources);
    await rehearse(parseLesson('mine', markdown), bench);
  }

  it('is read, also as Windows saves it, and needs one design', async () => {
    const designs = await lessonDesigns(
      { mine: `\uFEFF${LESSON.replaceAll('\n', '\r\n')}` },
      sources,
    );
    expect(designs).toMatchObject([
      { configuration: { parameters: { width: 4 } }, synthesise: false },
    ]);
    const ofCost = LESSON.replace('Zero: result == 0', 'Small: lut6 < 99');
    expect(await lessonDesigns({ mine: ofCost }, sources)).toMatchObject([{ synthesise: true }]);
    await check(LESSON);
  });

  it('keeps hex that looks like a number as it is written', () => {
    expect(parseLesson('mine', LESSON.replace('a: d', 'a: 1e5')).steps[0].setup.settings.a).toBe(
      '1e5',
    );
  });

  it.each([
    ['summary: A test.', 'sumary: A test.', /^mine.md:2: summary: Expected a text/],
    ['## One', 'One', /^mine.md:6: Text must come after a heading/],
    ['core: ckm', 'core: ckn', /^mine.md:9: Unknown core "ckn"/],
    ['width: 4', 'width: 0', /^mine.md:10: width must be/],
    ['width: 4', 'widht: 4', /^mine.md:10: Unknown setting "widht"/],
    ['phase: start', 'phase: begin', /^mine.md:11: The run has no phase "begin"/],
    ['done_o', 'don_o', /^mine.md:11: .*don_o/],
    ['inputs: [b]', 'input: [b]', /^mine.md:12: input: Unknown key/],
    ['0x23', '0x24', /^mine.md:14: The claim .* 23 and 24/],
    ['result == 0x23', 'result', /^mine.md:14: .* must compare/],
    ['{{cycles}}', '{{cylces}}', /^mine.md:19: Unknown figure "cylces"/],
    ['{{cycles}}', '{{big.cycles}}', /^mine.md:19: .* no run "big"/],
    ['{{cycles}}', '{{cycles as roman}}', /^mine.md:19: Unknown format/],
    ['{{cycles}}', '[it](term:it)', /^mine.md:19: The glossary has no term "it"/],
    ['result == 0\n', 'result >= 0\n', /^mine.md:22: The task is solved before/],
    ['{ b: 0 }', '{ b: 1 }', /^mine.md:24: The solution misses/],
    ['{ b: 0 }', '{ a: 0 }', /^mine.md:25: .* do not allow a/],
    ['{ b: 0 }\n```', '{ b: 0 }', /^mine.md:21: This ``` is never closed/],
  ])('names the line where %j became %j', async (right, wrong, message) => {
    await expect(check(LESSON.replace(right, wrong))).rejects.toThrow(message);
  });
});

describe('the course', () => {
  const files = readLessons();
  const { lessons } = parseCourse(files);

  it('has 16 valid lessons and 4 labs, each with a question and something to do', async () => {
    await lessonDesigns(files, sources);
    const orders = [...Array.from({ length: 16 }, (_, i) => i + 1), 101, 102, 103, 104];
    expect(lessons.map(({ order }) => order)).toEqual(orders);
    expect(lessons.filter(({ steps }) => !steps.some((step) => step.question))).toEqual([]);
    // In these two the reader runs experiments in place of a task.
    const untasked = lessons.filter(({ steps }) => !steps.some((step) => step.task));
    expect(untasked.map(({ slug }) => slug)).toEqual(['leakage', 'countermeasures']);
  });

  // The others need syntheses of full-size cores.
  const quick = ['binary-fields', 'five-segments', 'montgomery-ladder', 'power-trace', 'leakage'];
  eachOf(
    lessons,
    lessons.filter(({ slug }) => quick.includes(slug)),
  )('$slug holds on the hardware', { timeout: 3_600_000 }, (lesson) =>
    expect(rehearse(lesson, bench)).resolves.toEqual([]),
  );
});
