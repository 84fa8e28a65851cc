// Adds, subtracts, selects and tests, a word a cycle. One bit of carry links each word to the next.
// A result follows its operands by one cycle, and is not reduced. A flag follows their last word.
module prime_adder #(
  parameter int Width    = 64,
  parameter int Segments = 4
) (
  input  logic                    clk_i,
  input  logic                    rst_ni,
  input  logic                    restart_i,  // clears the flags

  /* verilator lint_off UNUSEDSIGNAL */  // the tag's "unit" is for the multipliers
  input  prime_pkg::operand_tag_t tag_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [Width-1:0]        a_i,
  input  logic [Width-1:0]        b_i,

  input  logic [2:0]              key_flags_i,
  output logic [15:0]             flags_o,

  output prime_pkg::result_tag_t  tag_o,
  output logic [Width:0]          result_o    // on top, the carry or the borrow. 0 without a tag
);

  logic adds, subtracts, selects, gives_result, is_first, is_last;

  assign adds         = tag_i.opcode == prime_pkg::Add;
  assign subtracts    = tag_i.opcode == prime_pkg::Subtract;
  assign selects      = tag_i.opcode == prime_pkg::Select;
  assign gives_result = adds || subtracts || selects;
  assign is_first     = tag_i.word == '0;
  assign is_last      = 32'(tag_i.word) == Segments - 1;

  // a - b is a + ~b + 1, and it borrows where that sum does not carry.
  logic [Width-1:0] addend;
  logic [Width:0] sum, result_q;
  logic carry, carry_q, is_zero, is_zero_q;

  assign addend  = adds ? b_i : ~b_i;
  assign carry   = is_first ? !adds : carry_q;
  assign sum     = {1'b0, a_i} + {1'b0, addend} + (Width + 1)'(carry);
  assign is_zero = a_i == '0 && (is_first || is_zero_q);

  always_ff @(posedge clk_i) begin
    carry_q   <= sum[Width];
    is_zero_q <= is_zero;
    if (!gives_result) result_q <= '0;
    else if (selects) result_q <= {1'b0, flags_o[tag_i.flag] ? a_i : b_i};
    else result_q <= {sum[Width] ^ subtracts, sum[Width-1:0]};
  end

  prime_pkg::result_tag_t tag_q;
  logic [15:0] flags_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      tag_q   <= '0;
      flags_q <= '0;
    end else begin
      tag_q <= '0;
      if (gives_result) begin
        tag_q.valid      <= 1'b1;
        tag_q.word       <= tag_i.word;
        tag_q.modulus    <= tag_i.modulus;
        tag_q.target     <= tag_i.target;
        tag_q.may_exceed <= adds;
      end
      if (restart_i) flags_q <= '0;
      else if (is_last && tag_i.opcode == prime_pkg::TestZero) flags_q[tag_i.flag] <= is_zero;
      else if (is_last && tag_i.opcode == prime_pkg::TestBelow) flags_q[tag_i.flag] <= !sum[Width];
    end
  end

  assign flags_o  = flags_q | 16'(key_flags_i);
  assign tag_o    = tag_q;
  assign result_o = result_q;

endmodule
