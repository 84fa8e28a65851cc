import { expect, it } from 'vitest';
import { areaOf, LUTS_PER_BLOCK } from '#design';
import { synthesise } from './synthesis';

const ACCUMULATOR = `
module top (input logic clk_i, rst_ni, write_i, input logic [4:0] address_i, output logic [11:0] sum_o);
  logic [11:0] words_q[32];
  always_ff @(posedge clk_i) if (write_i) words_q[address_i] <= sum_o;
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) sum_o <= '0;
    else sum_o <= sum_o + words_q[sum_o[4:0]];
  end
endmodule`;

const design = {
  operations: [],
  hardware: () => ({ top: 'top' }),
  costModel: () => ({ blocks: [{ id: 'all', modules: [] }], multiplier: null }),
};

it('counts and times RAM, carry chains and flip-flops with an asynchronous reset', async () => {
  const cost = await synthesise(design, { 'top.sv': ACCUMULATOR });
  expect(cost).toMatchObject({ flipFlops: 12, memoryBits: 32 * 12 });
  expect(cost.criticalPath.to).toMatch(/^sum_o\[\d+\]$/);
  // The library gives a RAM 1.1 ns from its clock, and the adder's carry chain adds about 1.
  expect(cost.delayNs).toBeGreaterThan(2);
});

it('counts latches and flip-flops on the falling edge', async () => {
  const text = `
module top (input logic clk_i, rst_ni, open_i, input logic [3:0] d_i, output logic [3:0] a_o, b_o, c_o);
  always_ff @(negedge clk_i) a_o <= d_i ^ c_o;
  always_ff @(negedge clk_i or negedge rst_ni)
    if (!rst_ni) b_o <= '0;
    else b_o <= a_o;
  always_latch if (open_i) c_o = b_o;
endmodule`;
  expect(await synthesise(design, { 'top.sv': text })).toMatchObject({ flipFlops: 12 });
});

const moduleOf = (ports, body) => ({
  'top.sv': `module top (input logic clk_i, rst_ni, ${ports});\n${body}\nendmodule`,
});

it('charges a DSP block about the LUTs of a multiplier as large', async () => {
  const ports = 'input logic [23:0] a_i, input logic [16:0] b_i, output logic [40:0] c_o';
  const inBlock = await synthesise(
    design,
    moduleOf(ports, 'always_ff @(posedge clk_i) c_o <= a_i * b_i;'),
  );
  const rows = Array.from({ length: 17 }, (_, bit) => `(41'(a_i & {24{b_i[${bit}]}}) << ${bit})`);
  const inLuts = await synthesise(
    design,
    moduleOf(ports, `always_ff @(posedge clk_i) c_o <= ${rows.join(' + ')};`),
  );
  expect([inBlock.dsp, inLuts.dsp]).toEqual([1, 0]);
  expect(areaOf(inBlock)).toBeGreaterThanOrEqual(areaOf(inLuts));
  expect(inLuts.lut6).toBeGreaterThan(0.7 * LUTS_PER_BLOCK.dsp);
});

it('uses block RAM only where the RTL asks for it, and charges the LUTs that it replaces', async () => {
  const ports = 'input logic [8:0] to_i, from_i, input logic [35:0] d_i, output logic [35:0] q_o';
  const body =
    'logic [35:0] words_q[512]; always_ff @(posedge clk_i) begin words_q[to_i] <= d_i; q_o <= words_q[from_i]; end';
  const inLuts = await synthesise(design, moduleOf(ports, body));
  const inBlock = await synthesise(design, moduleOf(ports, `(* ram_style = "block" *) ${body}`));
  expect([inBlock.blockRams, inLuts.blockRams]).toEqual([1, 0]);
  expect(inBlock.memoryBits).toBe(inLuts.memoryBits);
  expect(areaOf(inBlock)).toBeGreaterThanOrEqual(areaOf(inLuts));
  expect(inLuts.lut6).toBeGreaterThan(0.7 * LUTS_PER_BLOCK.blockRams);
});

it('says where Yosys refuses the RTL', async () => {
  const broken = synthesise(design, { 'top.sv': ACCUMULATOR.replace('if (write_i)', 'if (') });
  await expect(broken).rejects.toMatchObject({ name: 'BuildError', file: 'top.sv', line: 4 });
});
