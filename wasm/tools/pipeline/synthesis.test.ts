import { expect, it } from 'vitest';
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

it('says where Yosys refuses the RTL', async () => {
  const broken = synthesise(design, { 'top.sv': ACCUMULATOR.replace('if (write_i)', 'if (') });
  await expect(broken).rejects.toMatchObject({ name: 'BuildError', file: 'top.sv', line: 4 });
});
