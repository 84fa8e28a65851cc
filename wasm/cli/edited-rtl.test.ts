/** What the command line makes of a designer's own copy of the RTL. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadAllCores } from '#cores';
import { editedFiles } from '#design';
import { stateNamesOf } from '#sim';
import { runCore, sources } from '#testing';
import { curvescope, editedRtl, temporaryFolder } from '#testing/command-line';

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

describe('the RTL describes itself', () => {
  const SEQUENCER = 'cores/ladder/ladder_sequencer.sv';
  const runLadder = (rtl) => curvescope('run ladder --curve toy5 --json --rtl', rtl);

  it('finds a new module and a new package in files of their own', async () => {
    const rtl = editedRtl(CKM, LAST_LINE, 'low_byte u_low (.value_i(product_q), .byte_o(data_o));');
    writeFileSync(
      join(rtl, 'lib/byte_pkg.sv'),
      'package byte_pkg; localparam int Bits = 8; endpackage\n',
    );
    writeFileSync(
      join(rtl, 'lib/low_byte.sv'),
      `module low_byte (input logic [7:0] value_i, output logic [byte_pkg::Bits-1:0] byte_o);
  assign byte_o = value_i;
endmodule\n`,
    );
    const ran = await curvescope('run ckm --width 4 --json --rtl', rtl);
    expect(ran.json().matchesReference).toBe(true);
    const out = temporaryFolder();
    await curvescope('export ckm --width 4 --rtl', rtl, '--out', out);
    expect(readFileSync(join(out, 'Makefile'), 'utf8')).toMatch(
      /ckm_byte_pkg.sv[^]*ckm_low_byte.sv/,
    );
  });

  it('gives a verdict when the signal of the phases has been renamed, and names that', async () => {
    const text = sources[SEQUENCER];
    const { status, stderr, json } = await runLadder(
      editedRtl(SEQUENCER, text, text.replaceAll('phase_q', 'stage_q')),
    );
    expect([status, json().matchesReference]).toEqual([0, true]);
    expect(stderr).toContain('the RTL has no signal u_sequencer.phase_q');
  });

  it('follows enums whose members have moved', async () => {
    const rtl = { ...sources };
    const change = (path, from, to) => (rtl[path] = rtl[path].replace(from, to));
    change(
      'cores/ladder/ladder_pkg.sv',
      '[2:0] {\n    Idle, Setup,',
      '[3:0] {Idle, Resting, Setup,',
    );
    change('lib/point_bus_pkg.sv', 'AddressK, AddressX', 'AddressX, AddressK');
    const [shipped, edited] = await Promise.all(
      [sources, rtl].map((each) => runCore('ladder', { curve: 'toy5' }, each)),
    );
    expect(edited.report).toEqual(shipped.report);
    expect(edited.run.phases).toEqual(shipped.run.phases);
    expect(stateNamesOf(edited.run.manifest, 'u_sequencer.phase_q')[1]).toBe('Resting');
  });

  it('stops at a broken handshake with file, line and cycle', async () => {
    const rtl = editedRtl(SEQUENCER, 'FlowNextBit && !last_bit_i', 'FlowNextBit');
    const { status, stderr } = await runLadder(rtl);
    expect(status).toBe(1);
    expect(stderr).toMatch(/in cycle \d+: .*key_scanner\.sv:\d+.*no bit below bit 0/);
  });
});
