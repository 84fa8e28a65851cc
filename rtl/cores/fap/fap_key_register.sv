// One processor's scalar, or window of a scalar, on a generic curve. Gives all Width bits from the
// top, leading zeros included, so that the ladder's time does not depend on them.
module fap_key_register #(
    parameter int Width = 163
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic             write_i,
    input  logic [Width-1:0] key_i,
    input  logic             pop_i,
    output logic             empty_o,
    output logic             bit_o
);

  localparam int CountBits = $clog2(Width + 1);

  logic [Width-1:0] key_q;
  logic [CountBits-1:0] bits_left_q;

  always_ff @(posedge clk_i) begin
    if (write_i) key_q <= key_i;
    else if (pop_i) key_q <= key_q << 1;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) bits_left_q <= '0;
    else if (write_i) bits_left_q <= CountBits'(Width);
    else if (pop_i) bits_left_q <= bits_left_q - 1'b1;
  end

  assign empty_o = bits_left_q == '0;
  assign bit_o = key_q[Width-1];

endmodule
