import { describe, expect, it } from 'vitest';
import { findCurve, multiplyPoint } from '#math';
import { lessonBench, readLessons } from '#serve';
import { adder, ADDER_LAB, FULL, QUIZ, sources } from '#testing';
import { replaced } from '#testing/command-line';
import { grade, itemsOf, shareEarned } from './grading';
import { StepMeasurer } from './measure';
import { lessonDesigns } from './needs';
import { parseCourse, parseLesson } from './parse';
import { rehearse } from './rehearse';
import { lessonFor } from './setups';
import { requirePlainRtl } from './student-rtl';
import { studentsCopies } from './students-copy';
import { isRightAnswer, readAnswer } from './typed-answers';

const bench = lessonBench(sources);
const quiz = parseLesson('quiz', QUIZ);
const settingsFor = async (student, lesson = quiz) =>
  (await lessonFor(lesson, student, sources)).steps.map(({ setup }) => setup.settings);

describe("a student's numbers", () => {
  it('follow from the name, however it is typed, and differ between students', async () => {
    const own = await settingsFor('Zoë  van Dam');
    expect(await settingsFor(' zoe\u0308 VAN dam\u200b')).toEqual(own);
    expect(await settingsFor('Zoe van Dam')).not.toEqual(own);
    expect(await settingsFor('Zoë van Dam', { ...quiz, slug: 'other' })).not.toEqual(own);
    expect(own[1]).toEqual(own[0]);
    expect(own[2].a).not.toBe(own[0].a);
    expect(own[3].k).toMatch(/^1[\da-f]{2}$/);
  });

  // From Python's hashlib.shake_256. Hand-ins of an earlier release are marked with them.
  it('never change', async () => {
    expect((await settingsFor('12345'))[0]).toMatchObject({ a: '4dc', b: '7e3' });
  });

  it('include points on the curve', async () => {
    const lesson = parseLesson('quiz', replaced(QUIZ, 'k: random(9)', 'x: random, y: random'));
    const [first, second] = [
      (await settingsFor('1', lesson))[3],
      (await settingsFor('2', lesson))[3],
    ];
    expect(first.x).not.toBe(second.x);
    await rehearse(lesson, bench, 3);
  });
});

describe('a typed answer', () => {
  async function isRight(answer, typed) {
    const text = `---\ntitle: T\nsummary: S\n---\n## Q\n~~~explorer\ncore: ladder\nset: { curve: toy11, k: 2 }\n~~~\n~~~question\nask: Q\nanswer: '${answer}'\n~~~`;
    const measurer = new StepMeasurer(parseLesson('one', text).steps[0], bench);
    return isRightAnswer(await readAnswer(typed, measurer), measurer);
  }
  const curve = findCurve('toy11');
  const [x, y] = Object.values(multiplyPoint(curve, 2n, curve.base)).map((v) => v.toString(16));

  it.each([
    ['0x1b', ['1b', '0X1B', '00 1b', "8'h1b", "'d27", 'x^4+x^3+x+1', 'x⁴ + x³ + x + 1'], ['27']],
    ['x^4+x', ['x + x^4', '12', "'b10010"], ['x^4']],
    ['{{k as bin}}', ['10', '0b10', '0x2', 'x'], ['11']],
    ['1348', ['1348', '1,348', '1 348', '1348 cycles', '0x544', '1348.0'], ['1349', '1.348']],
    ['{{100 / 3}}', ['33.3', '33,33'], ['33', '34']],
    ['{{1 / 8 + 0.01 as percent}}', ['14', '14 %', '13.5%'], ['0.14']],
    [
      '({{x}}, {{y}})',
      [
        `(${x}, ${y})`,
        `0x${x};0x${y}`,
        `x = ${x}, y = ${y}`,
        `x ${x} y ${y}`,
        `04${x.padStart(4, '0')}${y.padStart(4, '0')}`,
      ],
      [`(${y}, ${x})`, '∞', 'infinity'],
    ],
  ])('to %s is taken in any spelling', async (answer, rights, wrongs) => {
    for (const typed of rights) expect(await isRight(answer, typed), typed).toBe(true);
    for (const typed of wrongs) expect(await isRight(answer, typed), typed).toBe(false);
  });

  it.each([
    ['0x1b', '0b11', /ambiguous/],
    ['{{k as bin}}', '2', /in binary/],
    ['17', 'many', /in decimal/],
  ])('to %s says what is wrong with %s', (answer, typed, message) =>
    expect(isRight(answer, typed)).rejects.toThrow(message),
  );

  it('is hidden in every step with the same run, unless the step says otherwise', () => {
    const hidden = (text) => parseLesson('quiz', text).steps.map(({ hide }) => hide.join());
    expect(hidden(QUIZ)).toEqual(['result,future', 'result,future', '', 'key']);
    expect(hidden(replaced(QUIZ, 'view: power', 'hide: []')).at(-1)).toBe('');
    expect(() => hidden(replaced(QUIZ, 'view: power', 'hide: [reslt]'))).toThrow(
      /quiz.md:\d+: hide/,
    );
  });
});

describe("the students' copy", () => {
  const graded = (slug) => readLessons()[slug].replace('order:', 'graded: true\norder:');

  it('holds no answer, solution, explanation, claim or comment', async () => {
    const copies = studentsCopies({ quiz: QUIZ, adder: ADDER_LAB });
    expect(JSON.stringify(copies)).not.toMatch(/secret|answer:|solution|a \^ b|\{\{result/i);
    const copy = parseLesson('quiz', copies.quiz);
    expect(copy.steps.map(({ hide }) => hide)).toEqual(quiz.steps.map(({ hide }) => hide));
    expect(await settingsFor('7', copy)).toEqual(await settingsFor('7'));
    await expect(rehearse(copy, bench)).rejects.toThrow(/students' copy/);
  });

  it.each(Object.keys(readLessons()).filter((slug) => slug !== 'glossary'))(
    'of %s is the same edition, and takes the place of the original',
    async (slug) => {
      const files = {
        glossary: readLessons().glossary,
        [slug]: readLessons()[slug],
        mine: graded(slug),
      };
      const copies = studentsCopies(files);
      expect(Object.keys(copies)).toEqual(['glossary', 'mine']);
      const [copy] = parseCourse(copies).lessons;
      const original = parseLesson('mine', files.mine);
      expect(copy.edition).toBe(original.edition);
      for (const { task } of original.steps)
        for (const text of Object.values(task?.workpiece?.solution ?? {}))
          if (slug !== 'lab-schedule') expect(copies.mine).not.toContain(text);
      await lessonDesigns(copies, sources);
    },
  );

  it('keeps its edition when an answer or the points are mended, and not when the question is', () => {
    const edition = (...edit) => parseLesson('quiz', replaced(QUIZ, ...edit)).edition;
    expect([edition('answer: 2', 'answer: 1'), edition('points: 2', 'points: 5')]).toEqual(
      Array(2).fill(quiz.edition),
    );
    expect(edition('[AND, XOR]', '[XOR, AND]')).not.toBe(quiz.edition);
    expect(edition('random(9)', 'random(8)')).not.toBe(quiz.edition);
  });
});

describe('the rehearsal', () => {
  it('passes a lesson that all can solve', async () => {
    expect(await rehearse(quiz, bench)).toEqual([]);
  });

  it('refuses one that a few cannot, and names one of them', async () => {
    const text = replaced(QUIZ, 'result == 1\n', 'result == 1\n  Not tiny: b > 0x20\n');
    await expect(rehearse(parseLesson('quiz', text), bench)).rejects.toThrow(
      /^quiz.md:\d+: The solution misses "b > 0x20".* student number \d+, who has .*a = /,
    );
  });

  it.each([
    ['a ^ b}; //', 'a & b}; //', /The solution fails for a = \w+, b = \w+/],
    ['solution adder.sv', 'solution other.sv', /no "start other.sv"/],
    ['start adder.sv', 'start ../adder.sv', /is no name for this file/],
    ['cycles <= 2', 'fmaxMHz > 2', /not routed/],
    ['op: add, a: random', 'op: random, a: random', /Only a, b, k, point, entropy can be random/],
  ])('refuses a lab in which %j became %j', async (text, changed, message) => {
    const play = async () =>
      rehearse(parseLesson('lab', replaced(ADDER_LAB, text, changed)), bench);
    await expect(play()).rejects.toThrow(message);
  });
});

describe('a task', () => {
  it.each([
    [[true, true, true], [true, false, false], 1],
    [[true, true, false], [true, false, false], 0.5],
    [[true, false, false], [true, false, false], 0],
    [[false, true], [true, false], 0],
    [[true, false, false, false], [], 0.25],
  ])('that meets %j, from a start of %j, earns %d', (met, atStart, share) =>
    expect(shareEarned(met, atStart)).toBe(share),
  );

  it.runIf(FULL)('takes a program, and tries it on other keys', async () => {
    const lesson = parseLesson(
      'program',
      `---\ntitle: T\nsummary: S\n---\n## P\n~~~explorer\ncore: rsd\nset: { k: 1 }\ninputs: [program]\n~~~\n~~~task\ngoal: G\ntrials: 1\nsolution: { program: double-and-add }\n~~~`,
    );
    const marked = (program) =>
      grade(
        itemsOf(lesson)[0],
        { answers: {}, tasks: { P: { settings: { program }, files: {} } } },
        bench,
      );
    expect((await marked('double-and-add')).points).toBe(1);
    expect(await marked('INI\nWPA\nFIN')).toMatchObject({
      points: 0,
      verdict: { trials: { failure: {} } },
    });
    expect((await marked('NONSENSE')).remark).toMatch(/NONSENSE/i);
  });
});

describe("a student's RTL", () => {
  it.each([
    '`include "notes.svh"',
    '/* // */ `include <notes.svh>',
    '`define X 1',
    '`ifdef SYNTHESIS',
    '`systemc_header',
    'initial $readmemh("notes.hex", memory);',
    'initial $display("//"); initial $system("true");',
    'assign result = $c("0");',
    'import "DPI-C" function int f();',
    '(* blackbox *) module m; endmodule',
    'logic \\odd;name ;',
    '// synthesis translate_off',
    '/* verilator public */',
    '// note\r`define X',
  ])('may not hold %j', (line) => {
    expect(() => requirePlainRtl({ 'a.sv': adder(line) })).toThrow(/^a.sv:4: .* is not allowed/);
  });

  it('may hold what a circuit needs, and any remark', () => {
    const lines = `always @(*) x = $clog2(8) + $bits(a); // costs $5, see \`result\` (* really *)
      /* verilator lint_off WIDTH */ initial $display("a is %h", a);`;
    const files = {
      'a.sv': `\`default_nettype none\r\n${adder(lines)}`,
      'b.ucode': 'p = a * b # `$x`',
    };
    expect(() => requirePlainRtl(files)).not.toThrow();
  });
});
