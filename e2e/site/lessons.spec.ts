import { parseCourse } from '#lessons';
import { LessonPage } from '../fixtures/lesson-page';
import { shippedLessons } from './contents';
import { expect, expectAccessible, PHONE, test as base } from './fixtures';

const lessons = parseCourse(shippedLessons()).lessons.filter(({ isGraded }) => !isGraded);
const ladder = lessons.find(({ slug }) => slug === 'montgomery-ladder')!;
const fields = lessons.find(({ slug }) => slug === 'binary-fields')!;

const test = base.extend<{ reader: LessonPage }>({
  reader: ({ page }, use) => use(new LessonPage(page)),
});

// labs.spec.ts plays those in which hardware is written.
for (const lesson of lessons.filter(({ steps }) => !steps.some(({ task }) => task?.workpiece))) {
  test(`${lesson.slug}: every claim holds, and the task can be solved`, async ({
    reader,
    page,
  }) => {
    await reader.play(lesson, () => expectAccessible(page));
    await page.getByRole('link', { name: 'Lessons', exact: true }).click();
    await page.reload();
    await expect(page.getByRole('link', { name: lesson.title })).toContainText('Done');
  });
}

test('a lesson plays on a phone, without storage', async ({ reader, page }) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await reader.play(ladder);
  await expectAccessible(page);
  await reader.click('Show me');
  await expect(reader.stage).toHaveAttribute('data-panel', 'curve');
});

test('the reader can wander off and come back', async ({ reader, page }) => {
  await reader.open('lessons/binary-fields?step=4');
  const [cycle, prose] = [await reader.cycle.textContent(), await reader.text.textContent()];
  await reader.click('All controls');
  await reader.set('Operand b', '1');
  await reader.press('Tab');
  await reader.click('First cycle');
  await reader.click('All controls');
  await expect(reader.result).toHaveText('13');
  await expect(reader.text).toHaveText(prose!);

  await reader.click('Return to this step');
  await expect(reader.result).toHaveText('05');
  await expect(reader.cycle).toHaveText(cycle!);
  await page.goBack();
  await expect(reader.result).toHaveText('13');
  await reader.open('lessons');
  await expect(page.getByRole('link', { name: fields.title })).toContainText('Continue at step 4');
});

test('a task is not solved by changing what it fixes', async ({ reader }) => {
  await reader.open('lessons/binary-fields?step=6');
  await reader.click('All controls');
  await reader.set('Operand a', '1');
  await reader.set('Operand b', '1');
  await reader.click('All controls');
  await expect(reader.result).toHaveText('01');
  await expect(reader.task).toContainText('allows only the controls in this box');
  await expect(reader.task).toHaveAttribute('data-solved', 'false');
});

test('the presenter mode works from the keyboard', async ({ reader, page }) => {
  await reader.open('lessons/montgomery-ladder');
  await reader.press('p');
  await expect(page.getByRole('banner')).toHaveCount(0);
  await reader.press('ArrowRight');
  await reader.expectStep(ladder.steps[1]);
  const cycle = Number(await reader.cycle.textContent());
  await reader.press('ArrowDown');
  await expect(reader.cycle).toHaveText(String(cycle + 1));
  await reader.press('1');
  await expect(page.getByTestId('explanation')).toContainText('Not quite');
  await expectAccessible(page);
  await reader.press('Escape');
  await expect(page.getByRole('banner')).toBeVisible();
});

test('the list and the glossary survive damaged links and storage', async ({ reader, page }) => {
  await page.addInitScript(() => localStorage.setItem('curvescope.progress.v1', '{"binary-'));
  await reader.open('lessons/binary-feilds');
  await expect(reader.alert).toContainText('There is no lesson "binary-feilds"');
  await expectAccessible(page);
  await reader.alert.getByRole('link', { name: fields.title }).click();
  await reader.text.getByRole('link', { name: 'polynomial' }).click();
  await expect(page.getByRole('dialog', { name: 'Polynomial' })).toContainText('sum of powers');
  await reader.press('Escape');

  await reader.open('glossary');
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('Yosys');
  await expect(page.getByRole('term')).toHaveText(['Synthesis']);
});
