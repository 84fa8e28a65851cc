/** What the command line makes of a designer's own copy of the RTL. */
import { describe, expect, it } from 'vitest';
import { editedFiles } from '../design/edited-rtl';
import { loadAllCores } from '../cores';
import { sources } from '../testing';
import { curvescope, editedRtl } from '../testing/command-line';

const CKM = 'cores/ckm/ckm.sv';
const LAST_LINE = 'assign data_o = product_q[7:0];';
const withLines = (lines) => editedRtl(CKM, LAST_LINE, `${LAST_LINE}\n${lines}`);

it.each(await loadAllCores())('the estimates of $id were fitted to the shipped RTL', (core) => {
  expect(Object.keys(core.constants.rtl).length).toBeGreaterThan(0);
  expect(editedFiles(core, sources), 'npm run refit').toEqual([]);
});

describe('cost', () => {
  it('gives no figure for an emptied file', async () => {
    const { status, stdout } = await curvescope('cost ckm --rtl', editedRtl(CKM, sources[CKM], ''));
    expect(status).not.toBe(0);
    expect(stdout).toBe('');
  });

  it('synthesises edited logic in place of estimating it', async () => {
    const rtl = editedRtl(CKM, LAST_LINE, "assign data_o = '0;");
    const edited = (await curvescope('cost ckm --width 8 --json --rtl', rtl)).json();
    expect(edited).toMatchObject({ estimated: null, edited: [CKM] });
    const shipped = (await curvescope('cost ckm --width 8 --json')).json();
    expect(edited.synthesised.flipFlops).toBeLessThan(shipped.estimated.flipFlops);
  });

  it('keeps the estimate when only a comment has changed', async () => {
    const { json } = await curvescope('cost ckm --json --rtl', withLines('// A note.'));
    expect(json()).toEqual((await curvescope('cost ckm --json')).json());
  });
});

describe('run', () => {
  it('puts lint warnings and messages on standard error, also from the cache', async () => {
    const rtl = withLines(`logic [3:0] narrow;
  assign narrow = data_i;
  always @(posedge clk_i) if (start_i) $display("a is %0d", a_q);`);
    for (let time = 0; time < 2; time++) {
      const { stderr, json } = await curvescope('run ckm --width 4 --a 9 --json --rtl', rtl);
      expect(json().matchesReference).toBe(true);
      expect(stderr).toMatch(/ckm\.sv:\d+.*WIDTHTRUNC|WIDTHTRUNC.*ckm\.sv:\d+/);
      expect(stderr.match(/a is 9/g)).toHaveLength(1);
    }
  });

  it('names a register that passes only by starting at 0', async () => {
    const rtl = editedRtl(
      CKM,
      LAST_LINE,
      `logic [7:0] mask_q;
  always_ff @(posedge clk_i) mask_q <= mask_q & {8{rst_ni || data_i == 0}};
  assign data_o = product_q[7:0] ^ mask_q;`,
    );
    const { status, stderr } = await curvescope('run ckm --width 4 --rtl', rtl);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/mask_q is used without a reset/)]);
  });
});
