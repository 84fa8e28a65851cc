/** A graded lesson from the built site to the marks. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCurve } from '#math';
import { ADDER_LAB, ADDERS, QUIZ } from '#testing';
import { PACKAGE_ROOT } from '#tools';
import { LessonPage } from '../fixtures/lesson-page';
import { WITH_TOOLS } from './contents';
import { expect, expectAccessible, test } from './fixtures';

const { field } = findCurve('toy11');

async function signIn(page, lesson: string, student: string) {
  const reader = new LessonPage(page);
  await reader.open(`lessons/${lesson}`);
  await reader.set('Your name or number', student);
  await reader.click('Start');
  return reader;
}

async function handIn(reader: LessonPage, path: string) {
  const download = reader.page.waitForEvent('download');
  await reader.click('Hand in');
  await (await download).saveAs(path);
}

async function forget(reader: LessonPage) {
  await reader.open('lessons');
  reader.page.once('dialog', (dialog) => dialog.accept());
  await reader.click('Forget my progress');
}

async function restore(reader: LessonPage, lesson: string, path: string) {
  await reader.open(`lessons/${lesson}`);
  const chooser = reader.page.waitForEvent('filechooser');
  await reader.button('Restore from a file').click();
  await (await chooser).setFiles(path);
  await expect(reader.button('Hand in')).toBeVisible();
  await reader.idle();
}

function marks(folder: string): string[] {
  mkdirSync(join(folder, 'lessons'));
  writeFileSync(join(folder, 'lessons/quiz.md'), QUIZ);
  writeFileSync(join(folder, 'lessons/adder.md'), ADDER_LAB);
  const command = [
    join(PACKAGE_ROOT, 'dist/cli/main.js'),
    'mark',
    'lessons',
    'in',
    '--out',
    'marks.csv',
  ];
  execFileSync(process.execPath, command, { cwd: folder });
  const rows = readFileSync(join(folder, 'marks.csv'), 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => row.split(',').slice(0, 4).join());
}

const figuresIn = async (box) =>
  (await box.locator('[data-figure]').allTextContents()).map((hex) => BigInt(`0x${hex}`));

test('two students get their own numbers, hand in, and are marked rightly', async ({
  page,
}, info) => {
  const inbox = (name: string) => info.outputPath('in', name);
  const first = await signIn(page, 'quiz', '1001');
  const [a, b] = await figuresIn(first.question);
  const product = field.mul(a, b).toString(16);
  await first.typeAnswer(`0x${product}`);
  await expect(page.getByTestId('reading')).toHaveText(`Kept, and read as ${product}`);
  await expect(first.text).not.toContainText(/Right|Not yet/);
  await expectAccessible(page);
  await first.click('Next');
  await first.question.getByRole('button', { name: /XOR/ }).click();
  await expect(page.getByTestId('explanation')).toBeEmpty();
  await first.click('Next');
  await expect(first.task.getByText('Show a solution')).toHaveCount(0);
  await first.set('Operand b', field.inv((await figuresIn(first.task))[0]).toString(16));
  await expect(first.task).toContainText('Solved.');
  await first.set('Operand b', '3');
  await handIn(first, inbox('1001.json'));
  await expect(page.getByText('Still open: step 4.')).toBeVisible();
  await forget(first);

  const second = await signIn(page, 'quiz', '1002');
  expect(await figuresIn(second.question)).not.toEqual([a, b]);
  await second.typeAnswer(product);
  await second.click('Next');
  await second.question.getByRole('button', { name: /XOR/ }).click();
  await handIn(second, inbox('1002.json'));
  const edited = JSON.parse(readFileSync(inbox('1002.json'), 'utf8'));
  edited.tasks.Divide = { settings: { a: '1', b: '1' }, files: {}, solved: true };
  writeFileSync(inbox('1002.json'), JSON.stringify({ ...edited, points: 7 }));
  expect(marks(info.outputPath())).toEqual(['1001,quiz,6,7', '1002,quiz,1,7']);

  await forget(second);
  await restore(second, 'quiz', inbox('1001.json'));
  expect(await figuresIn(second.question)).toEqual([a, b]);
  await expect(second.control('Your answer')).toHaveValue(`0x${product}`);
  await second.open('lessons/quiz?step=3');
  await expect(second.task).toContainText('Solved.');
});

test('the site and the page give no answer away', async ({ page, siteFolder }) => {
  for (const name of readdirSync(join(siteFolder, 'catalogue')).filter((n) => n.endsWith('.json')))
    expect(readFileSync(join(siteFolder, 'catalogue', name), 'utf8')).not.toMatch(
      /SECRET( [cemr]|run)/,
    );

  const reader = await signIn(page, 'quiz', '1001');
  const [a, b] = await figuresIn(reader.question);
  await reader.click('Last cycle');
  await expect(page.locator('main')).not.toContainText(
    new RegExp(`\\b${field.mul(a, b).toString(16)}\\b`),
  );
  await expect(reader.button('All controls')).toBeDisabled();
  const last = await reader.cycle.textContent();
  await page.goto(page.url().replace(/cycle=\d+/, 'cycle=999'));
  await page.reload();
  await expect(reader.cycle).toHaveText(last);

  await reader.open('lessons/quiz?step=4');
  await page.reload();
  await reader.idle();
  expect(reader.query().k).toMatch(/^key-file-/);
  await expect(page.getByRole('tab')).toHaveText(['Power', 'Costs']);
  await expect(page.getByText('This step hides the waveforms.')).toBeVisible();
  await expect(reader.narration).toHaveCount(0);
  await expect(reader.stage.getByText('Key bit', { exact: true })).toHaveCount(0);
  await expect(reader.alert).toHaveCount(0);
});

test('hardware is written on the site, handed in, restored and marked', async ({ page }, info) => {
  test.skip(!WITH_TOOLS, 'The site is built without its tools.');
  const reader = await signIn(page, 'adder', '1001');
  await page.getByRole('button', { name: /^Download the tools/ }).click();
  await reader.idle();
  await reader.write(ADDERS.slow);
  await expect(reader.task.getByRole('img', { name: 'Met', exact: true })).toHaveCount(1);
  const path = info.outputPath('in', '1001.json');
  await handIn(reader, path);
  expect(marks(info.outputPath())).toEqual(['1001,adder,2,4']);
  await forget(reader);
  await restore(reader, 'adder', path);
  await expect(reader.stage.locator('.cm-content')).toContainText('wait_q');
});
