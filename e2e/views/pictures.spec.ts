import { readFile } from 'node:fs/promises';
import { CORES } from '#cores';
import { findCurve, multiplyPoint, toHex } from '#math';
import { DESKTOP, expect, expectAccessible, PHONE } from '../fixtures';
import { test } from './fixtures';
import { labelFaults } from './label-faults';

const SHARED_PANELS = /^(Schedule|Segment schedule|Recursion|Datapath|Curve)$/;

test('the datapath shows values, paths and changes, and is linked to the waveforms', async ({
  explorer,
  view,
}) => {
  await explorer.open('ckm?width=32&stages=1&a=b504f333&b=ddb3d742&panel=datapath&cycle=4');
  const block = (name: string) => view.picture.getByRole('button', { name });
  await expect(block('Operand A')).toContainText('b504f333');
  await expect(view.part('[data-changed=true]')).toContainText(['Operand A']);
  await expect(view.part('[data-wire][data-active=true]')).toHaveCount(1);

  await block('Middle').hover();
  const [, signal] = /: (\S+) = /.exec(await explorer.stage.innerText())!;
  await view.choose('[data-block]:has-text("Middle")');
  expect(explorer.query().signals).toContain(signal);

  const line = explorer.waveforms
    .locator('[data-leads]', { has: explorer.page.getByTitle(signal) })
    .last();
  await line.getByTitle(signal).hover();
  await expect(view.part('[data-lit=true]')).toContainText(['Middle']);
  await block('Operand A').hover();
  await expect(line).not.toHaveAttribute('data-pointed', 'true');
  await block('Middle').hover();
  await expect(line).toHaveAttribute('data-pointed', 'true');
});

test('the ladder’s two points move over the toy curve as neighbours', async ({
  explorer,
  view,
}) => {
  const curve = findCurve('toy5')!;
  await explorer.open('ladder?curve=toy5&k=d&cycle=0');
  await view.choose('[data-bit="0"]');
  await explorer.showPanel('Curve');
  await expect(view.picture.getByRole('img', { name: 'The 38 points of the curve' })).toBeVisible();
  const readout = view.picture.getByRole('list', { name: 'Working points' });
  const expectMultiples = async (...multiples: bigint[]) => {
    for (const multiple of multiples) {
      const { x, y } = multiplyPoint(curve, multiple, curve.base)!;
      await expect(readout).toContainText(`${multiple}P = (${toHex(x, 5)}, ${toHex(y, 5)})`);
    }
  };
  await explorer.seek(Number(await explorer.cycle.innerText()) + 3);
  await expectMultiples(6n, 7n);
  await explorer.press('End');
  await expectMultiples(13n, 14n);
});

test('a picture is saved as SVG that stands alone, and as PNG', async ({
  explorer,
  view,
  page,
}) => {
  await explorer.open('ffcp');
  const accumulator = await view.part('[data-value="accumulator A"] text').last().textContent();
  const png = await readFile(await explorer.export('Segment schedule as PNG'));
  const svg = await readFile(await explorer.export('Segment schedule as SVG'), 'utf8');
  expect(svg).not.toMatch(/var\(|class=|foreignObject/);

  const found = await page.evaluate(
    async ({ svg, png }) => {
      const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      context.fillStyle = getComputedStyle(document.body).getPropertyValue('--accent');
      context.fillRect(0, 0, 1, 1);
      const [accent] = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer);
      return {
        text: root.textContent,
        scale: image.width / Number(root.getAttribute('width')),
        litPixels: pixels.filter((pixel) => pixel === accent).length,
      };
    },
    { svg, png: png.toString('base64') },
  );
  expect(found.text).toContain('stall: 23 → 1234');
  expect(found.text).toContain(accumulator);
  expect(found.scale).toBe(2);
  expect(found.litPixels).toBeGreaterThan(5000);
});

test('every core’s pictures have labels, none overlapping or cut off', async ({
  explorer,
  view,
  page,
}) => {
  for (const { id } of CORES) {
    await page.setViewportSize(DESKTOP);
    await explorer.open(id);
    const tabs = await page.getByRole('tab', { name: SHARED_PANELS }).allInnerTexts();
    expect(tabs).toContain('Datapath');
    for (const size of [DESKTOP, PHONE]) {
      await page.setViewportSize(size);
      for (const tab of tabs) {
        await explorer.showPanel(tab);
        expect(await view.part('text').count(), `${id} ${tab}`).toBeGreaterThanOrEqual(8);
        expect(await labelFaults(page), `${id} ${tab}`).toEqual([]);
      }
    }
  }
});

test('axe finds no fault in any kind of picture', async ({ explorer, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const ladder = 'ladder?curve=toy11&segments=3&stages=3&cycle=100';
  for (const panel of ['schedule', 'segments', 'datapath', 'curve']) {
    await explorer.open(`${ladder}&embed=${panel}`);
    await expectAccessible(page);
  }
  await explorer.open('ckm?width=32&stages=3&embed=tree');
  await expectAccessible(page);
});
