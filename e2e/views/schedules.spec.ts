import { carrylessProduct, mask, toHex } from '#math';
import { expect, PHONE } from '../fixtures';
import { test } from './fixtures';

const A = 0x1d2c3b4a59687766554433221100fn;
const B = 0x0f1e2d3c4b5a69788796a5b4c3d2en;
const FFCP = `ffcp?curve=sect113r1&segments=5&a=${A.toString(16)}&b=${B.toString(16)}&cycle=0`;
const WIDTH = 23;

function sumOf(operand: bigint, segments: number[]): bigint {
  return segments.reduce((sum, at) => sum ^ ((operand >> BigInt(at * WIDTH)) & mask(WIDTH)), 0n);
}

test('the segment schedule follows a product through the hardware', async ({ explorer, view }) => {
  await explorer.open(FFCP);
  await expect(view.part('[data-progress=adding]')).toHaveCount(0);
  expect((await view.attributes('[data-product]', 'data-product')).join(' ')).toBe(
    '4 34 234 3 23 1234 01234 0123 123 2 12 012 01 1 0',
  );

  await view.choose('[data-product="23"]');
  await expect(view.part('[data-step][data-progress=adding]')).toHaveAttribute(
    'data-product',
    '23',
  );
  await expect(view.part('[data-pattern][data-progress=adding]')).toContainText('Pattern 101');
  const [a, b] = [sumOf(A, [2, 3]), sumOf(B, [2, 3])];
  await expect(view.part('[data-value="accumulator A"]')).toContainText(
    `A2 ⊕ A3${toHex(a, WIDTH)}`,
  );
  await expect(view.part('[data-value="accumulator B"]')).toContainText(toHex(b, WIDTH));
  const product = carrylessProduct(a, b);
  await expect(view.part('[data-value="partial product"]')).toContainText(
    `H ${toHex(product >> BigInt(WIDTH), WIDTH)}L ${toHex(product & mask(WIDTH), WIDTH)}`,
  );

  await explorer.press('ArrowRight');
  await expect(view.part('[data-stall]')).toHaveAttribute('data-progress', 'adding');
  await expect(explorer.stage).toContainText('getting from 23 to 1234 takes 2');
  await expect(view.picture).toContainText('nothing to add');

  await view.choose('[data-product="0"]');
  await expect(view.part('[data-folded]')).toBeVisible();
  await expect(view.part('[data-value="next result"]')).toHaveText(
    await explorer.result.innerText(),
  );
});

test('the rows change to the order of the formula, which the link keeps', async ({
  explorer,
  view,
}) => {
  await explorer.open(FFCP);
  await explorer.click('Formula order');
  await expect
    .poll(async () => (await view.attributes('[data-product]', 'data-product')).join(' '))
    .toBe('0 1 2 3 4 01 12 23 34 012 123 234 0123 1234 01234');
  await expect(view.part('[data-stall]')).toHaveCSS('opacity', '0');
  expect(explorer.query().order).toBe('formula');

  await explorer.page.setViewportSize(PHONE);
  await explorer.click('Values');
  await expect(view.picture).toContainText('Result register R');
});

test('a pipelined segment multiplier inside a ladder holds a step in each stage', async ({
  explorer,
  view,
}) => {
  await explorer.open('ladder?curve=toy11&segments=3&stages=3&panel=segments&cycle=0');
  await view.choose('[data-product="12"]');
  await expect(view.part('[data-step][data-progress=adding]')).toHaveAttribute(
    'data-product',
    '12',
  );
  expect(await view.attributes('[data-progress=multiplying]', 'data-product')).toEqual([
    '012',
    '01',
  ]);
  await expect(view.part('[data-held]')).toHaveAttribute('data-product', '01');
});

test('the lanes show a ladder step, its dependencies and its idle slot', async ({
  explorer,
  view,
}) => {
  await explorer.open('ladder?curve=toy5&k=d&cycle=0');
  await view.part('[data-bit="2"]').click();
  await expect(view.picture.getByRole('img', { name: /^Scalar k/ })).toHaveAccessibleName(
    'Scalar k: bit 2 is 1',
  );
  await expect(view.part('[data-utilisation="multiplier0.0"]')).toHaveText('86%');

  const product = view.part('[data-operation="p·q"]').first();
  await expect(product.locator('[data-lane]')).toHaveCount(3);
  await product.locator('[data-lane]').first().hover();
  await expect(explorer.stage).toContainText(
    /Needs p = Xa·Zd; q = Xd·Za\. Feeds Xa = x·Za \+ p·q\./,
  );
  await expect(view.part('[data-dependency]')).toHaveCount(3);

  const [, first] = /in cycles (\d+) to/.exec(await explorer.stage.innerText())!;
  await product.locator('[data-lane]').last().click();
  await expect(explorer.cycle).toHaveText(String(Number(first) + 2));

  await explorer.click('Show more cycles');
  await expect(explorer.stage).toContainText(`${explorer.query().span} cycles`);
  expect(Number(explorer.query().span)).toBeGreaterThan(15);
});

test('the recursion tree multiplies at every node, and folds', async ({ explorer, view }) => {
  await explorer.open('ckm?width=32&stages=3&a=b504f333&b=ddb3d742&cycle=12');
  const node = (id: string) => view.part(`[data-node=${id}]`);
  const line = (a: bigint, b: bigint, bits: number) =>
    `${toHex(a, bits)} × ${toHex(b, bits)} → ${toHex(carrylessProduct(a, b), 2 * bits - 1)}`;
  await expect(node('rh')).toContainText(line(0xb504n, 0xddb3n, 16));
  await expect(node('rm')).toContainText(line(0xb504n ^ 0xf333n, 0xddb3n ^ 0xd742n, 16));
  const cuts = await view.part('[data-cut]').allTextContents();
  expect(new Set(cuts.map((text) => /cut \d/.exec(text)?.[0]))).toEqual(
    new Set(['cut 1', 'cut 2']),
  );

  await node('rm').press('Enter');
  await expect(view.part('[data-node]')).toHaveCount(4);
  await view.choose('[data-node=rl]');
  await expect(node('rll')).toContainText(toHex(carrylessProduct(0x33n, 0x42n), 15));
  expect(explorer.query().open).toBe('rl');
  await explorer.click('Open a level');
  await expect(view.part('[data-node]')).toHaveCount(13);
});
