/** The labs, on the local server, whose tools are quicker than the browser's. */
import { lessonFor, parseCourse } from '#lessons';
import { readLessons } from '#serve';
import { sources } from '#testing';
import { expect, expectAccessible, test as base } from './fixtures';
import { LessonPage } from './fixtures/lesson-page';

const labs = parseCourse(readLessons()).lessons.filter(({ slug }) => slug.startsWith('lab-'));
const FULL = process.env.CURVESCOPE_FULL === '1';

const test = base.extend<{ reader: LessonPage }>({
  reader: ({ page }, use) => use(new LessonPage(page)),
});

/** For each file, a slip that a student could make in its solution. */
const SLIPS = {
  'small_mul.sv': ['i >= 11', 'i > 11'],
  'serial_mul.sv': ["7'd112", "7'd111"],
  'digit_mul.sv': ["4'd14", "4'd13"],
  'mul64.sv': [/low(_q)? \^ high(_q)? \^ /, ''],
  'ladder.ucode': ['p + q', 'p + p'],
  'protect.ucode': ['unfit ? 1 : lambda', 'lambda'],
};

for (const lab of labs.slice(0, FULL ? undefined : 1)) {
  test(`${lab.slug} refuses wrong work, and is solved by its solution`, async ({
    reader,
    page,
  }) => {
    test.slow();
    await reader.open(`lessons/${lab.slug}`);
    for (const [index, step] of (await lessonFor(lab, '', sources)).steps.entries()) {
      if (index > 0) await reader.click('Next');
      await reader.expectStep(step);
      if (step.question?.form) {
        await reader.typeAnswer('1');
        await expect(page.getByTestId('explanation')).toContainText('Not yet.');
      }
      await reader.answer(step);
      for (const [name, text] of Object.entries(step.task?.workpiece?.solution ?? {})) {
        await reader.write(text.replace(...SLIPS[name]));
        const [, input, value] = /It fails for (\w) = (\w+)/.exec(await reader.task.textContent());
        expect(reader.query()[input]).toBe(value);
        await expect(reader.verdict).toHaveText('Mismatch: the result is wrong');
      }
      await reader.solve(step);
      await expectAccessible(page);
    }
    await reader.open('lessons');
    await expect(page.getByRole('link', { name: lab.title })).toContainText(/Done$/);
  });
}

test('a solution that was shown is not solved, and costs none of the work', async ({
  reader,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400.*api\/designs/);
  await reader.open('lessons/lab-multiplier?step=3');
  const editor = reader.stage.locator('.cm-content');
  await reader.write('// my own try\nmodule');
  await expect(reader.task).toContainText('syntax error');
  await page.reload();
  await reader.task.getByText('Stuck?').click();
  await reader.click('Show a solution');
  await reader.click('Check my work');
  await expect(reader.task).toContainText('after its solution was shown');
  await reader.click('Swap with my earlier work');
  await expect(editor).toContainText('my own try');
  await expect(reader.button('Own designs')).toHaveCount(0);

  await reader.open('lessons/binary-fields?step=6');
  await reader.task.getByText('Stuck?').click();
  await reader.click('Show a solution');
  await page.reload();
  await expect(reader.task).toContainText('after its solution was shown');
  await expect(page.getByRole('img', { name: 'shown' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'solved' })).toHaveCount(0);
});
