// A designer's RTL does what it does in Verilator, or is refused by name.
import { describe, expect, it } from 'vitest';
import { modelBytes, runCore } from '#testing';
import { Model } from './model';
import { Recorder } from './recorder';
import { writeVcd } from './vcd';

const BENCH = { top: 'bench' };

const RTL = {
  'include/widths.svh': '`define WORD 16\n`include "../lib/more.vh"\n',
  'lib/more.vh': '`define BITS_FILE "bits.mem"\n',
  'cores/bench/words.hex': '// A comment\nbeef 0001\n@3 c0de',
  'data/bits.mem': '101\n011\n',
  'cores/bench/bench.sv': `\`include "widths.svh"
module bench #(parameter File = "words.hex") (
  input logic clk_i, rst_ni, input logic [2:0] fault_i, input logic [15:0] at_i, output logic done_o
);
  logic [\`WORD-1:0] words[4];
  logic [2:0] bits[2];
  logic [15:0] count_q;
  logic [31:0] urandom_q, random_q, oldest_q, length_q;
  logic [3:0] narrow, swing;
  int history[$];
  string text;
  assign narrow = count_q;
  assign done_o = count_q == 16'd1000;
  assign swing = fault_i == 6 && count_q == at_i ? swing + 4'd1 : 4'd0;
  initial begin
    $readmemh(File, words);
    $readmemb(\`BITS_FILE, bits);
    $display("two  spaces é %0d", $test$plusargs("verbose"));
  end
  final $write("bye");
  always @(posedge clk_i or negedge rst_ni)
    if (!rst_ni) count_q <= 0;
    else begin
      count_q <= count_q + 1;
      urandom_q <= $urandom;
      random_q <= $random;
      history.push_back($urandom);
      if (history.size() > 300) oldest_q <= history.pop_front();
      text = {text, "x"};
      length_q <= text.len();
      if (count_q == 4) begin
        $write("at %0t", $time);
        $display(": %h", words[0]);
        $info("noted");
        $warning("careful");
      end
      if (count_q + 1 == at_i)
        case (fault_i)
          1: $finish;
          2: $stop;
          3: $error("too late");
          4: $fatal(1, "hopeless");
          5: assert (count_q == 0);
          7: $readmemh({"lost", $sformatf("%0d.hex", fault_i)}, words);
          default: if (swing != 0) $display("never");
        endcase
    end
  // synthesis translate_off
  always @(posedge clk_i) if (at_i == 16'hffff) $display("%0d", count_q);
  // synthesis translate_on
endmodule
`,
};

const lineOf = (text) => RTL['cores/bench/bench.sv'].split(text)[0].split('\n').length;

async function runBench(inputs = {}, options = {}) {
  const bytes = await modelBytes(BENCH, RTL);
  const pins = new Recorder(await Model.load(bytes, options), [], options);
  pins.set(inputs);
  await pins.waitFor('done_o');
  return pins.finish();
}

it('reads included files and memory files, wherever in the folder they are', async () => {
  const frame = (await runBench()).frame(0);
  const values = ['words[0]', 'words[1]', 'words[3]', 'bits[0]', 'bits[1]'].map((name) =>
    frame.number(name),
  );
  expect(values).toEqual([0xbeef, 1, 0xc0de, 5, 3]);
});

it('prints each line once, with its cycle, however often the run is replayed', async () => {
  const heard = [];
  const run = await runBench({}, { onPrint: (line) => heard.push(line) });
  run.trace(0, 10);
  const place = (task) => `bench.sv:${lineOf(task)}: bench`;
  expect(heard).toEqual([
    { cycle: 0, severity: 'info', text: 'two  spaces é 0' },
    { cycle: 5, severity: 'info', text: 'at 50: beef' },
    { cycle: 5, severity: 'info', text: `[50] -Info: ${place('$info')}: noted` },
    { cycle: 5, severity: 'warning', text: `[50] %Warning: ${place('$warning')}: careful` },
    { cycle: 1000, severity: 'info', text: 'bye' },
  ]);
  expect(run.recording.printout).toEqual({ lines: heard, omitted: 0 });
});

it('keeps the first and the last lines of a flood', async () => {
  const { lines, omitted } = (await runBench({ at_i: 0xffff })).recording.printout;
  expect([lines.length, omitted, lines.at(-2).text]).toEqual([500, 505, '999']);
});

it('has the same random numbers, queues and strings after any seek', async () => {
  const names = ['urandom_q', 'random_q', 'oldest_q', 'length_q'];
  const [run, again] = [await runBench(), await runBench()];
  const straight = again.trace(0, 1000, names);
  for (const cycle of [900, 3, 700, 256, 999, 512, 301]) {
    const values = (frame) => names.map((name) => frame.number(name));
    expect(values(run.frame(cycle))).toEqual(values(straight.frame(cycle)));
    expect(run.frame(cycle).number('length_q')).toBe(cycle);
  }
  const drawn = [1, 2, 3, 4].map((cycle) => straight.frame(cycle).number('urandom_q'));
  expect(new Set(drawn).size).toBe(4);
});

it('snapshots the runtime only where the RTL changes it, which an assertion does not', async () => {
  const isStateAlone = ({ model }) => model.snapshot().regions.length === 1;
  expect(isStateAlone((await runCore('ffcp')).run)).toBe(true);
  expect(isStateAlone(await runBench())).toBe(false);
});

it('carries its lint warnings, with their lines', async () => {
  const { lint } = (await runBench()).model;
  const truncation = `%Warning-WIDTHTRUNC: cores/bench/bench.sv:${lineOf('assign narrow')}:`;
  expect(lint.filter(({ text }) => text.startsWith(truncation))).toHaveLength(1);
});

it.each([
  [1, 'finish', 300, /called \$finish in cycle 300, while waiting for done_o/],
  [2, 'error', 300, new RegExp(`cycle 300: .*bench.sv:${lineOf('$stop')}: Verilog \\$stop`)],
  [3, 'error', 300, new RegExp(`cycle 300: .*bench.sv:${lineOf('$error')}: .*too late`)],
  [4, 'error', 300, /cycle 300: %Fatal: .*hopeless/],
  [5, 'error', 300, /cycle 300: .*Assertion failed/],
  [6, 'error', 299, /cycle 300: .*did not converge/],
  [7, 'error', 299, /cycle 300: .*cannot read "lost7.hex"/],
])('stops for fault %i, and can be dumped up to there', async (fault_i, reason, last, message) => {
  const stop = await runBench({ fault_i, at_i: 300 }).catch((error) => error);
  expect(stop).toMatchObject({ reason, message: expect.stringMatching(message) });
  const dump = [...writeVcd(stop.run, { top: 'bench', names: ['count_q'] })].at(-1).text;
  expect(dump.match(/^b[01]+/gm).at(-1)).toBe(`b${last.toString(2)}`);
});

it('takes a $finish in the last cycle for a proper end', async () => {
  expect((await runBench({ fault_i: 1, at_i: 1000 })).totalCycles).toBe(1000);
});

describe('refuses by name', () => {
  const build = (line, more = {}) =>
    modelBytes(BENCH, {
      'bench.sv': `module bench (input logic clk_i, rst_ni, output int n_o); // $fopen $system
        ${line}
      endmodule`,
      ...more,
    });

  it.each([
    [
      'import "DPI-C" function int mine',
      'import "DPI-C" function int mine(); assign n_o = mine();',
    ],
    ['$fopen', 'initial n_o = $fopen("log.txt", "w");'],
    ['$system', 'initial n_o = $system("true");'],
    ['$writememb', 'int m[2]; initial $writememb("out.mem", m);'],
    ['randomize', 'int r; initial n_o = std::randomize(r) with { r < 5; };'],
    ['absent.svh', '`include "absent.svh"'],
    ['"../outside.svh" is not in the RTL folder', '`include "../outside.svh"'],
    ['could be a/twice.svh or b/twice.svh', '`include "twice.svh"'],
  ])('%s', async (name, line) => {
    await expect(build(line, { 'a/twice.svh': '', 'b/twice.svh': '' })).rejects.toMatchObject({
      name: 'BuildError',
      message: expect.stringContaining(name),
      file: 'bench.sv',
      line: 2,
    });
  });
});
