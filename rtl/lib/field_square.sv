// square = a^(2^Times) mod Poly: a squarer for Times = 1, a quad for Times = 2. Combinational.
//
// In GF(2)[x] the cross terms of a square cancel, so squaring only moves bit i to bit 2i. That is
// wiring; all the gates are in the reduction.
module field_square #(
  parameter int         M     = 5,
  parameter logic [M:0] Poly  = 6'b100101,
  parameter int         Times = 1           // at least 1
) (
  input  logic [M-1:0] a_i,
  output logic [M-1:0] square_o
);

  localparam int Chunks = (M + 15) / 16;

  if (Times < 1) begin : gen_illegal
    $error("Times must be at least 1");
  end

  // Puts a zero between each two bits: 16 bits at a time, by moving bytes, nibbles, pairs and bits.
  function automatic logic [32*Chunks-1:0] spread(logic [16*Chunks-1:0] value);
    logic [31:0] word;
    for (int chunk = 0; chunk < Chunks; chunk++) begin
      word = 32'(value[16*chunk+:16]);
      word = (word | word << 8) & 32'h00ff_00ff;
      word = (word | word << 4) & 32'h0f0f_0f0f;
      word = (word | word << 2) & 32'h3333_3333;
      word = (word | word << 1) & 32'h5555_5555;
      spread[32*chunk+:32] = word;
    end
  endfunction

  for (genvar n = 0; n <= Times; n++) begin : gen_power
    logic [M-1:0] power;  // a^(2^n)

    if (n == 0) begin : gen_operand
      assign power = a_i;
    end else begin : gen_square
      field_reduce #(.M(M), .Poly(Poly), .Width(2 * M - 1)) u_reduce (
        .value_i    ((2 * M - 1)'(spread((16 * Chunks)'(gen_power[n-1].power)))),
        .remainder_o(power)
      );
    end
  end

  assign square_o = gen_power[Times].power;

endmodule
