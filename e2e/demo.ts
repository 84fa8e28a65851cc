/**
 * Plays the scenarios in a visible browser, on a server of its own.
 *
 *     npm run demo                     the explorer, the design space and every lesson
 *     npm run demo -- karatsuba        only these lessons
 *     npm run demo -- --pictures       no window: writes docs/pictures
 */
import { chromium, expect, type Page } from '@playwright/test';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { parseCourse, type Lesson } from '#lessons';
import { appHandler, readLessons, startServer } from '#serve';
import { ensureChromium } from '#tasks';
import { BUILT_IN_RTL, endOnSignals, PACKAGE_ROOT } from '#tools';
import { DESKTOP } from './fixtures/browser';
import { LessonPage } from './fixtures/lesson-page';

const ACTION_PAUSE_MS = 350;
const READING_PAUSE_MS = 4000;
const PICTURED = { slug: 'montgomery-ladder', step: 2 };

/** Lingers on the page as it stands. The name is that of its picture, if it has one. */
type Look = (picture?: string) => Promise<void>;

async function explore(explorer: LessonPage, look: Look): Promise<void> {
  await explorer.open();
  await expect(explorer.cycles).toHaveText('17');
  await look('explorer');
  for (let step = 0; step < 5; step++) await explorer.click('Step forward');
  await explorer.showPanel('Datapath');
  await explorer.expectCorrect();
  await look();
  await explorer.open('space');
  await look('design-space');
}

function teach(reader: LessonPage, lesson: Lesson, look: Look): Promise<void> {
  const pictured = lesson.slug === PICTURED.slug && lesson.steps[PICTURED.step - 1];
  return reader.play(lesson, (step) => look(step === pictured ? 'lesson' : undefined));
}

function photographer(page: Page): Look {
  return async (picture) => {
    if (!picture) return;
    await page.getByText('running…').first().waitFor({ state: 'hidden', timeout: 0 });
    await page.mouse.move(0, 0);
    const path = join(PACKAGE_ROOT, `docs/pictures/${picture}.png`);
    await page.screenshot({ path, animations: 'disabled' });
    console.log(path);
  };
}

const { values, positionals: slugs } = parseArgs({
  allowPositionals: true,
  options: { pictures: { type: 'boolean', default: false } },
});
const { lessons } = parseCourse(readLessons());
const unknown = slugs.find((slug) => !lessons.some((lesson) => lesson.slug === slug));
if (unknown) {
  console.error(
    `No lesson "${unknown}". Choose from ${lessons.map(({ slug }) => slug).join(', ')}.`,
  );
  process.exit(2);
}
const wanted = values.pictures ? [PICTURED.slug] : slugs;

endOnSignals();
const { url } = await startServer(0, { rtl: BUILT_IN_RTL }, appHandler);
const browser = await chromium.launch({
  executablePath: await ensureChromium(),
  headless: values.pictures,
  slowMo: values.pictures ? 0 : ACTION_PAUSE_MS,
});
const page = await browser.newPage({ baseURL: url, viewport: DESKTOP });
page.setDefaultTimeout(0);
const look = values.pictures ? photographer(page) : () => pause(READING_PAUSE_MS);
const reader = new LessonPage(page);
if (slugs.length === 0) await explore(reader, look);
for (const lesson of lessons) {
  if (wanted.length === 0 || wanted.includes(lesson.slug)) await teach(reader, lesson, look);
}
await browser.close();
process.exit(0);
