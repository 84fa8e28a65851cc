/** Lessons as a student and a presenter use them. `site/lessons.spec.ts` plays their contents. */
import { expect, LAPTOP, PHONE, test as base } from './fixtures';
import { LessonPage } from './fixtures/lesson-page';

const test = base.extend<{ reader: LessonPage }>({
  reader: ({ page }, use) => use(new LessonPage(page)),
});

const DIVIDE = 'lessons/binary-fields?step=6';
const stepLink = (page, number) =>
  page
    .getByRole('navigation', { name: 'Steps' })
    .getByRole('link')
    .nth(number - 1);
const card = (page, slug) => page.locator(`main li a[href*="lessons/${slug}?"]`);

test.use({ viewport: LAPTOP });

test('a solved task keeps its answer, and is marked', async ({ reader, page }) => {
  await reader.open(DIVIDE);
  await reader.set('Operand b', '7');
  await expect(reader.button('Return to this step')).toHaveCount(0);
  await reader.set('Operand b', '12');
  await expect(reader.task.getByText('Indeed')).toBeInViewport({ ratio: 1 });
  await reader.click('Previous step');
  await expect(stepLink(page, 6).getByRole('img', { name: 'solved' })).toBeVisible();

  await page.reload();
  await stepLink(page, 6).click();
  await expect(reader.task).toContainText('Solved.');
  await expect(reader.control('Operand b')).toHaveValue('12');

  await reader.set('Operand b', 'xyz');
  await expect(reader.task).not.toContainText('Solved.');
  await reader.set('Operand b', '5');
  await reader.click('Back to my solution');
  await expect(reader.control('Operand b')).toHaveValue('12');
});

test('a lesson is done only at its end, and its card keeps the place', async ({ reader, page }) => {
  // As the first release stored it.
  const stored = {
    'results-tables': {
      step: 2,
      answers: { 'A remarkable number': 1 },
      solved: ['Cook a headline'],
    },
    'binary-fields': { step: 6, answers: {}, solved: ['Divide'] },
  };
  await page.addInitScript(
    (text) => localStorage.setItem('curvescope.progress.v1', text),
    JSON.stringify(stored),
  );
  await reader.open('lessons');
  await expect(card(page, 'results-tables')).toContainText('Continue at step 2 of 5');
  await expect(card(page, 'binary-fields')).toContainText('Done');
  await card(page, 'binary-fields').click();
  await expect(stepLink(page, 6)).toHaveAttribute('aria-current', 'step');
  await stepLink(page, 5).click();
  await reader.idle();
  await reader.open('lessons');
  await expect(card(page, 'binary-fields')).toContainText('Done');
  await reader.open('lessons/results-tables');
  await expect(page.getByTestId('explanation')).toContainText('Right.');
});

test("the puzzle's board outlives a change of tab, and a reload", async ({ reader, page }) => {
  await reader.open('lessons/five-segments?step=4');
  for (const label of ['4', '34']) await reader.click(`Product ${label}`);
  await reader.showPanel('Datapath');
  await reader.showPanel('Puzzle');
  await expect(page.getByTestId('puzzle-tally')).toContainText('2 products');
  await page.reload();
  await expect(page.getByTestId('puzzle-tally')).toContainText('2 products');
});

test('text and picture agree', async ({ reader }) => {
  await reader.open('lessons/karatsuba?step=3');
  await expect(reader.stage).toContainText('0100011');
  await expect(reader.control('Operand a')).toHaveValue('1101');
  await reader.open('lessons/karatsuba?step=1');
  await expect(reader.stage).toContainText('Each square is an AND gate');

  await reader.open('lessons/montgomery-ladder?step=6');
  await reader.set('Scalar k', '0');
  await expect(reader.task).toContainText('∞');
  await expect(reader.task).not.toContainText('-1');
});

test("an answer's explanation comes into sight", async ({ reader, page }) => {
  await reader.open('lessons/montgomery-ladder?step=2');
  await reader.question.getByRole('button').first().click();
  await expect(page.getByTestId('explanation')).toBeInViewport({ ratio: 1 });
});

test.describe('the presenter', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('shows the whole sentence, and large labels', async ({ reader }) => {
    await reader.open('lessons/five-segments?step=3&present=1');
    await expect(reader.narration).toBeInViewport({ ratio: 1 });
    const sizes = await reader.stage
      .locator('svg text')
      .evaluateAll((all) =>
        all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.currentCSSZoom),
      );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(13);
  });

  test("keeps its keys after a task's controls were used", async ({ reader }) => {
    await reader.open(`${DIVIDE}&present=1`);
    await reader.set('Operand b', '12');
    await expect(reader.task).toContainText('Solved.');
    await reader.press('ArrowLeft');
    expect(reader.query().step).toBe('5');

    await reader.open('lessons/five-segments?step=6&present=1');
    await reader.control('Segments').focus();
    await reader.press('PageDown');
    await expect(reader.control('Segments')).toHaveValue('5');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('"Show me" restores the view each time, and Back returns to the text', async ({
    reader,
    page,
  }) => {
    await reader.open('ckm');
    await expect(page.getByRole('link', { name: 'Lessons' })).toBeInViewport({ ratio: 1 });
    await reader.open('lessons/montgomery-ladder');
    await reader.click('Next');
    await reader.click('Show me');
    const cycle = await reader.cycle.textContent();
    await reader.showPanel('Datapath');
    await reader.click('Step forward');
    await reader.click('Lesson');
    await reader.click('Show me');
    await expect(reader.stage).toHaveAttribute('data-panel', 'curve');
    await expect(reader.cycle).toHaveText(cycle);

    await page.goBack();
    await expect(reader.text.getByRole('heading', { level: 2 })).toHaveText(
      'Two points, one apart',
    );
  });
});
