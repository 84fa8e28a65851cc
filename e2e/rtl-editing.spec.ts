import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '#tools';
import { expect, test as base } from './fixtures';
import { WaveformsPage } from './fixtures/waveforms-page';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  rtl: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'curvescope-rtl-'));
    cpSync(join(PACKAGE_ROOT, 'rtl'), folder, { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  baseURL: async ({ rtl }, use) => {
    const command = [
      'wasm/tasks/bootstrap.mjs',
      'wasm/cli/main.ts',
      'serve',
      '--port',
      '0',
      '--rtl',
      rtl,
    ];
    const server = spawn(process.execPath, command, { cwd: PACKAGE_ROOT });
    let output = '';
    server.stderr.on('data', (chunk) => (output += chunk));
    await expect.poll(() => output, { timeout: 120_000 }).toMatch(/http:\S+\/ /);
    await use(/http:\S+/.exec(output)[0]);
    server.kill();
  },
});

function editor(path) {
  const original = readFileSync(path, 'utf8');
  return {
    restore: () => writeFileSync(path, original),
    /** Returns the line of the change. */
    replace(text, replacement) {
      expect(original).toContain(text);
      writeFileSync(path, original.replace(text, replacement));
      return original.slice(0, original.indexOf(text)).split('\n').length;
    },
  };
}

test('saving the RTL shows the new behaviour, then an error, then recovery', async ({
  explorer,
  page,
  rtl,
}) => {
  const ckm = editor(join(rtl, 'cores/ckm/ckm.sv'));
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
  await expect(page.getByText('The RTL changed, and was run again.')).toBeVisible();
  await expect(explorer.cycle).toHaveText('2');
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
  await expect(explorer.control('Operand a')).toHaveValue('d');
});

test('a renamed signal costs only the views that need it, and a new state shows by name', async ({
  explorer,
  expectedErrors,
  rtl,
}) => {
  // React reports what a view's boundary has caught.
  expectedErrors.push(/MissingNameError/);
  const sequencer = join(rtl, 'cores/ladder/ladder_sequencer.sv');
  const text = readFileSync(sequencer, 'utf8');
  writeFileSync(
    sequencer,
    text.replaceAll('pc_q', 'next_q').replace('<= ladder_pkg::Idle', '<= ladder_pkg::Asleep'),
  );
  editor(join(rtl, 'cores/ladder/ladder_pkg.sv')).replace('Done}', 'Done, Asleep}');

  await explorer.open('ladder?curve=toy5&cycle=0');
  await explorer.expectCorrect();
  await expect(explorer.stage).toContainText('This view needs the signal u_sequencer.pc_q');
  await expect(new WaveformsPage(explorer).value('u_sequencer.phase_q')).toHaveText('Asleep');
  await explorer.showPanel('Source');
  await expect(explorer.stage).toContainText('The Montgomery ladder');
});
