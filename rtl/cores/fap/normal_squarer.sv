// power = value^(2^count) in a normal basis, where a squaring is a rotation by one place.
//
// A barrel rotator: each bit of count_i switches one level. It is combinational or, with Cut, has
// registers half-way, so that power_o follows its inputs by a cycle.
module normal_squarer #(
    parameter int Bits = 163,
    parameter int CountBits = 5,
    parameter bit Cut = 1'b0
) (
    input  logic                 clk_i,
    input  logic [     Bits-1:0] value_i,
    input  logic [CountBits-1:0] count_i,
    output logic [     Bits-1:0] power_o
);

  localparam int Middle = CountBits / 2;

  function automatic logic [Bits-1:0] rotate(logic [Bits-1:0] value, logic [CountBits-1:0] count,
                                             int first, int last);
    rotate = value;
    for (int level = 0; level < CountBits; level++) begin
      if (level >= first && level <= last && count[level]) begin
        rotate = (rotate << ((1 << level) % Bits)) | (rotate >> (Bits - (1 << level) % Bits));
      end
    end
  endfunction

  logic [Bits-1:0] halfway;
  assign halfway = rotate(value_i, count_i, 0, Middle - 1);

  if (Cut) begin : gen_cut
    logic [Bits-1:0] halfway_q;
    logic [CountBits-1:0] count_q;
    always_ff @(posedge clk_i) {halfway_q, count_q} <= {halfway, count_i};
    assign power_o = rotate(halfway_q, count_q, Middle, CountBits - 1);
  end else begin : gen_direct
    logic unused_clk;
    assign unused_clk = clk_i;
    assign power_o = rotate(halfway, count_i, Middle, CountBits - 1);
  end

endmodule
