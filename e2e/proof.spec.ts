import { join } from 'node:path';
import { expect, expectAccessible, test } from './fixtures';
import { editor, testServing } from './fixtures/own-server';

const PROOF = { timeout: 300_000 };

test('a button proves the arithmetic of a core, and says what it leaves out', async ({
  explorer,
  page,
}) => {
  await explorer.open('ffcp');
  await explorer.click('Prove for all inputs');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Proved, for all operands.', PROOF);
  await expect(dialog.getByRole('listitem')).toContainText(['segment_multiplier', 'field_square']);
  await expect(dialog).toContainText('Not proved: the logic around these units');
  await expectAccessible(page);
});

testServing('docs/examples', 'my-mul')(
  'a counter-example of a module opens as a wrong run',
  async ({ explorer, page, folder }) => {
    editor(join(folder, 'gf_mul.v')).replace('<= {a, ', "<= {a ^ {162'b0, a == 163'h1234567}, ");
    await explorer.open('my-mul');
    await explorer.expectCorrect();
    await explorer.click('Prove for all inputs');
    await page.getByRole('button', { name: 'Open in the waveforms' }).click(PROOF);
    await explorer.idle();
    await expect(explorer.control('Operand a')).toHaveValue(/^0*1234567$/);
    await expect(explorer.verdict).toHaveText('Mismatch: the result is wrong');
  },
);

testServing('rtl', '--rtl .')(
  'a counter-example inside a core opens as the unit on its own',
  async ({ explorer, page, folder }) => {
    editor(join(folder, 'lib/field_multiplier.sv')).replace(
      '.value_i(unreduced)',
      ".value_i(unreduced ^ (2*M-1)'(a_i == 11'h123 && b_i == 11'h456))",
    );
    await explorer.open('ladder?curve=toy11&stages=1');
    await explorer.click('Prove for all inputs');
    const values = page.getByRole('dialog').getByRole('definition');
    await expect(values).toContainText(['123', '456'], PROOF);
    const actual = await values.last().innerText();
    await explorer.click('Open in the waveforms');
    await expect(
      page.getByRole('heading', { name: 'Counter-example for field_multiplier' }),
    ).toBeVisible(PROOF);
    await explorer.idle();
    await expect(page.locator('[data-pane=waveforms]')).toContainText(actual);
  },
);
