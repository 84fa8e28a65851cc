import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from './fixtures';
import { editor, FROM_CHECKOUT, testServing } from './fixtures/own-server';
import { WaveformsPage } from './fixtures/waveforms-page';

const test = testServing('rtl', '--rtl .', FROM_CHECKOUT);

test('saving the RTL shows the new behaviour, then an error, then recovery', async ({
  explorer,
  page,
  folder,
}) => {
  const ckm = editor(join(folder, 'cores/ckm/ckm.sv'));
  const output = 'assign data_o = product_q[7:0];';
  await explorer.open('ckm?width=4&a=d&b=7&cycle=2');
  await expect(explorer.result).toHaveText('23');

  ckm.replace(
    output,
    "logic [7:0] spoilt;\n  assign spoilt = product_q[7:0] ^ 8'h01;\n  assign data_o = spoilt;",
  );
  await expect(explorer.result).toHaveText('22', { timeout: 300_000 });
  await expect(explorer.verdict).not.toHaveText('Matches the reference');
  await expect(page.getByText('23', { exact: true }).first()).toBeVisible();
  await expect(page.getByTestId('fault')).toContainText('Wrong in cycle 3. Only bit 0 differs');
  await expect(explorer.cycle).toHaveText('3');
  await explorer.seek(2);
  await explorer.click('Add signals');
  await page.getByLabel('Search signals').fill('spoilt');
  await expect(page.getByRole('dialog').getByText('spoilt').first()).toBeVisible();
  await explorer.click('Close');

  await expect(explorer.costs).toContainText('ckm.sv has been edited, so there is no estimate');

  ckm.replace(
    output,
    `assign data_o = product_q[7:0] ^ 1'b1;\n  always @(posedge clk_i) if (start_i) $display("a is %0d", a_q);`,
  );
  const messages = page.getByRole('list', { name: 'Messages about the RTL' });
  await expect(messages).toContainText('a is 13', { timeout: 300_000 });
  await expect(messages).toContainText('WIDTHEXPAND');

  const line = ckm.replace(output, 'assign data_o = ;');
  await expect(page.getByText(`The build failed in cores/ckm/ckm.sv:${line}.`)).toBeVisible();
  await expect(explorer.result).toHaveText('22');

  ckm.restore();
  await expect(explorer.result).toHaveText('23');
  await explorer.expectCorrect();
  await expect(page.getByText('The RTL changed, and was run again.')).toBeVisible();
  await expect(explorer.cycle).toHaveText('2');
  await expect(explorer.control('Operand a')).toHaveValue('d');
});

test('a renamed signal costs only the views that need it, and a new state shows by name', async ({
  explorer,
  expectedErrors,
  folder,
}) => {
  // React reports what a view's boundary has caught.
  expectedErrors.push(/MissingNameError/);
  const sequencer = join(folder, 'cores/ladder/ladder_sequencer.sv');
  const text = readFileSync(sequencer, 'utf8');
  writeFileSync(
    sequencer,
    text.replaceAll('pc_q', 'next_q').replace('<= ladder_pkg::Idle', '<= ladder_pkg::Asleep'),
  );
  editor(join(folder, 'cores/ladder/ladder_pkg.sv')).replace(
    '[2:0] {\n    Idle,',
    '[3:0] {Idle, Asleep,',
  );

  await explorer.open('ladder?curve=toy5&cycle=0');
  await explorer.expectCorrect();
  await expect(explorer.stage).toContainText('This view needs the signal u_sequencer.pc_q');
  await expect(new WaveformsPage(explorer).value('u_sequencer.phase_q')).toHaveText('Asleep');
  await explorer.showPanel('Source');
  await expect(explorer.stage).toContainText('The Montgomery ladder');
});
