/** Small modules in the styles that people write, most of them over GF(2^11) with x^11 + x^2 + 1. */

const PRODUCT = `
  function [10:0] times(input [10:0] u, input [10:0] v);
    integer i;
    begin
      times = 0;
      for (i = 10; i >= 0; i = i - 1) times = (times << 1) ^ (times[10] ? 11'h005 : 11'h0) ^ (v[i] ? u : 11'h0);
    end
  endfunction`;

/** Its names are keywords of SystemVerilog. */
export const COMBINATIONAL = `module comb(bit, byte, do);
  input [10:0] bit, byte;
  output [10:0] do;
  ${PRODUCT}
  assign do = times(bit, byte);
endmodule
`;

/** It stores its operands, and has a synchronous reset that is active high. */
export const SERIAL = `module serial(input clk, input reset, input go, input [10:0] x, input [10:0] y,
  output reg [10:0] z, output reg done);
  reg [10:0] factor, digits;
  reg [3:0] left;
  always @(posedge clk)
    if (reset) begin left <= 0; done <= 0; end
    else if (go) begin factor <= x; digits <= y; z <= 0; left <= 11; done <= 0; end
    else if (left != 0) begin
      z <= (z << 1) ^ (z[10] ? 11'h005 : 11'h0) ^ (digits[10] ? factor : 11'h0);
      digits <= digits << 1;
      left <= left - 1;
      done <= left == 1;
    end
endmodule
`;

/** Its operands must stay, and its reset is active low whatever its name says. */
export const VALID_READY = `module stream(input logic aclk, rst, in_valid, out_ready, input logic [10:0] in_a, in_b,
  output logic in_ready, out_valid, output logic [10:0] out_data);
  ${PRODUCT}
  typedef enum logic [1:0] {Idle, Working, Offering} state_e;
  state_e state;
  assign in_ready = state == Idle;
  assign out_valid = state == Offering;
  always_ff @(posedge aclk)
    if (!rst) state <= Idle;
    else if (in_ready && in_valid) state <= Working;
    else if (state == Working) begin out_data <= times(in_a, in_b); state <= Offering; end
    else if (out_valid && out_ready) state <= Idle;
endmodule
`;

/** Its result is valid as soon as its operands are. */
export const PASS_THROUGH = `module pass(input clk, valid_i, input [10:0] a, b, output valid_o, output [10:0] c);
  ${PRODUCT}
  assign {valid_o, c} = {valid_i, times(a, b)};
endmodule
`;

/** The end of its reset starts it. */
export const STARTED_BY_RESET = SERIAL.replace(' input go,', '').replace(
  /if \(reset\).*\n\s*else if \(go\)/,
  'if (reset)',
);

/** Several files in no useful order, with a package, an include and a memory's contents. */
export const PIPELINE = {
  'rtl/pipe.sv': `\`include "sizes.svh"
module pipe #(parameter int STAGES = 3) (input logic clk_i, input field::element_t a_i, b_i, output field::element_t p_o);
  logic [\`M-1:0] stage[STAGES+1];
  core u_core (.a(a_i), .b(b_i), .p(stage[0]));
  for (genvar i = 0; i < STAGES; i++) begin : gen_stage
    logic [\`M-1:0] held;
    always_ff @(posedge clk_i) held <= stage[i];
    assign stage[i+1] = held;
  end
  assign p_o = stage[STAGES];
endmodule
`,
  'rtl/parts.sv': `module core (input logic [10:0] a, b, output logic [10:0] p);
  logic [10:0] folds[2];
  initial $readmemh("data/folds.hex", folds);
  always_comb begin
    p = '0;
    for (int i = 10; i >= 0; i--) p = (p << 1) ^ folds[p[10]] ^ (b[i] ? a : '0);
  end
endmodule
`,
  'rtl/types.sv': 'package field;\n  typedef logic [10:0] element_t;\nendpackage\n',
  'include/sizes.svh': '`define M 11\n',
  'data/folds.hex': '000\n005\n',
};

/** By trial, modulo a prime on a port. It works while its enable is held, and has only a busy flag. */
export const PRIME_INVERTER = `module invert(input clock, input enable, input [7:0] value, input [7:0] p,
  output reg [7:0] inverse, output busy);
  reg [8:0] multiple;
  wire [8:0] next = multiple + value;
  assign busy = multiple != 1;
  always @(posedge clock or negedge enable)
    if (!enable) begin multiple <= 0; inverse <= 0; end
    else if (busy) begin multiple <= next >= p ? next - p : next; inverse <= inverse + 1; end
endmodule
`;

/** k·P on toy11 in affine coordinates, a doubling or an addition in each cycle. */
export const POINT_MULTIPLIER = `module point(input clk, input rst_n, input start, input [10:0] k, input [10:0] px, input [10:0] py,
  input [10:0] curve_a, output reg [10:0] qx, output reg [10:0] qy, output reg inf, output reg done);
  ${PRODUCT}
  function [10:0] over(input [10:0] u, input [10:0] v);
    reg [10:0] power;
    integer i;
    begin
      over = u;
      power = v;
      for (i = 1; i < 11; i = i + 1) begin power = times(power, power); over = times(over, power); end
    end
  endfunction
  reg [4:0] step;
  wire [10:0] ox = step[0] ? px : qx, oy = step[0] ? py : qy;
  wire [10:0] slope = ox == qx ? qx ^ over(qy, qx) : over(qy ^ oy, qx ^ ox);
  wire [10:0] sx = times(slope, slope) ^ slope ^ qx ^ ox ^ curve_a;
  wire skips = step[0] ? !k[step[4:1]] : inf;
  always @(posedge clk or negedge rst_n)
    if (!rst_n) begin step <= 0; done <= 0; end
    else if (start) begin step <= 22; inf <= 1; done <= 0; end
    else if (step != 0) begin
      step <= step - 1;
      done <= step == 1;
      if (skips);
      else if (inf) begin qx <= px; qy <= py; inf <= 0; end
      else if (ox == qx && oy == (qx ^ qy)) inf <= 1;
      else begin qx <= sx; qy <= times(slope, qx ^ sx) ^ sx ^ qy; end
    end
endmodule
`;
