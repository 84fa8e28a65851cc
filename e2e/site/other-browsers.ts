/**
 * Plays one lesson on the built site in a browser that Playwright cannot drive as it is installed.
 * It speaks plain WebDriver to a driver that is already running:
 *
 *     npx tsx e2e/site/other-browsers.ts http://127.0.0.1:4444
 */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { parseCourse } from '#lessons';
import { DESKTOP, SITE_FOLDER, SITE_PATH } from '../fixtures/browser';
import { shippedLessons } from './contents';
import { fileServer } from './file-server';

const TIME_LIMIT_MS = 180_000;
const POLL_MS = 250;
const ENTER = '\uE007';
const SELECT_ALL = '\uE009a\uE000';

const [driver] = process.argv.slice(2);
const lesson = parseCourse(shippedLessons()).lessons.find(
  ({ slug }) => slug === 'montgomery-ladder',
)!;

async function command(path: string, body?: object) {
  const method = body ? 'POST' : 'DELETE';
  const response = await fetch(`${driver}/session${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert(response.ok, value?.message);
  return value;
}

const server = fileServer(SITE_FOLDER);
await once(server.listen(0, '127.0.0.1'), 'listening');
const { sessionId, capabilities } = await command('', { capabilities: {} });
const send = (path: string, body: object = {}) => command(`/${sessionId}/${path}`, body);

const textOf = (selector: string) =>
  send('execute/sync', {
    script: 'return document.querySelector(arguments[0])?.innerText',
    args: [selector],
  });

/** Waits until the page is idle and has an element that matches, and returns the element's id. */
async function find(xpath: string): Promise<string> {
  const value = `/html[@data-idle="true"]${xpath}`;
  for (const start = Date.now(); Date.now() - start < TIME_LIMIT_MS; await pause(POLL_MS)) {
    const [element] = await send('elements', { using: 'xpath', value });
    if (element) return Object.values<string>(element)[0];
    const alert = await textOf('[role=alert]');
    assert(!alert, alert);
  }
  throw new Error(`The page never showed ${xpath}. It reads:\n${await textOf('body')}`);
}

const click = async (xpath: string) => send(`element/${await find(xpath)}/click`);

try {
  await send('window/rect', DESKTOP);
  const site = `http://127.0.0.1:${server.address().port}${SITE_PATH}`;
  await send('url', { url: `${site}#/lessons/${lesson.slug}` });
  for (const [index, { title, view, question, task, inputs }] of lesson.steps.entries()) {
    if (index > 0) await click('//button[normalize-space()="Next"]');
    await find(`//article[@data-claims="true"]/h2[.="${title}"]`);
    await find(`//*[@data-panel="${view}"]`);
    await find('//main[not(.//*[@role="alert"])]//*[@data-testid="verdict"][@data-tone="good"]');
    if (question) {
      await click(`//section[@aria-label="Predict"]//button[${question.answer + 1}]`);
      await find('//*[@data-testid="explanation"][contains(., "Right.")]');
    }
    if (task) {
      for (const name of inputs) {
        const box = await find(`//section[@data-solved="false"]//*[@name="${name}"]`);
        await send(`element/${box}/value`, { text: SELECT_ALL });
        await send(`element/${box}/value`, { text: task.solution.settings[name] + ENTER });
      }
      await find('//section[@data-solved="true"]');
    }
    console.log(`✓ ${title}`);
  }
  console.log(`Passed in ${capabilities.browserName} ${capabilities.browserVersion}.`);
} finally {
  await command(`/${sessionId}`);
  server.close().closeAllConnections();
}
