// A word-serial processor for curves over a prime field: k*P, ECDSA verification and X25519.
//
//   sequencer -> storage -+-> multipliers -+-> reducer -> storage
//                         `-> adder -------'
//
// Every number lies in the RAM as Segments words, and is reduced. One instruction reads and one
// result is written at a time, while the multipliers work on their own copies. The curve and its
// formulas are in generated ROMs. An operation takes the same cycles and touches the same
// addresses for all inputs, except that a point off the curve is refused at once.
module prime #(
  parameter  int M           = 256,  // the bits of the prime
  parameter  int Segments    = 4,    // 2 to 8
  parameter  int Stages      = 4,
  parameter  int Multipliers = 1,    // 1 to 4
  parameter  int Karatsuba   = 0,
  parameter  int InBlockRam  = 0,
  localparam int PortBits    = (M + 7) / 8 * 8
) (
  input  logic                clk_i,
  input  logic                rst_ni,
  input  logic                write_i,      // stores data_i in the register address_i
  input  logic                read_i,       // brings the result address_i to data_o
  input  logic [2:0]          address_i,    // a register, as in prime_pkg::address_e
  input  logic [PortBits-1:0] data_i,       // an operand; any bit above the field's is ignored
  input  logic [2:0]          operation_i,  // as in prime_pkg::operation_e
  input  logic                start_i,      // starts operation_i
  output logic                ready_o,      // strobes count only while it is high
  output logic                done_o,       // the operation has ended; holds until the next start
  output logic                refused_o,    // with done_o: the point is off the curve, or there is no such operation
  output logic                infinity_o,   // with done_o: the result is the point at infinity
  output logic                verified_o,   // with done_o: the signature is valid
  output logic [PortBits-1:0] data_o        // the result that was last read, once ready_o is high
);

  localparam int Width = (M + Segments - 1) / Segments;

  if (Segments < 2 || Segments > 8 || Multipliers < 1 || Multipliers > 4) begin : gen_illegal
    $error("prime needs 2 to 8 segments and 1 to 4 multipliers");
  end

  logic running, moving, starts;
  assign ready_o = !running && !moving;
  assign starts  = start_i && ready_o && !write_i && !read_i;

  // ---- Instructions ----

  prime_pkg::source_t source_a, source_b;
  prime_pkg::operand_tag_t asked, operands;
  logic [Width-1:0] a, b;
  logic [15:0] flags;
  logic [2:0] key_flags, key_word;
  logic last_bit, advance;

  prime_sequencer #(.Segments(Segments)) u_sequencer (
    .clk_i, .rst_ni, .operation_i, .done_o, .refused_o,
    .start_i   (starts),
    .busy_o    (running),
    .flags_i   (flags),
    .last_bit_i(last_bit),
    .advance_o (advance),
    .a_o       (source_a),
    .b_o       (source_b),
    .tag_o     (asked)
  );

  prime_tag_line #(.Width($bits(asked)), .Cycles(2)) u_operand_tags (
    .clk_i, .rst_ni, .tag_i(asked), .tag_o(operands)
  );

  prime_scanner #(.M(M), .Width(Width), .Clamps(prime_program_pkg::Clamps)) u_scanner (
    .clk_i, .rst_ni,
    .restart_i(starts),
    .advance_i(advance),
    .word_o   (key_word),
    .last_o   (last_bit),
    .take_i   (operands.opcode == prime_pkg::NextBit && operands.word == '0),
    .first_i  (a),
    .second_i (b),
    .flags_o  (key_flags)
  );

  // ---- Arithmetic ----

  // A unit gives zeros unless it has a result, and no two have one at once, so an OR joins them.
  prime_pkg::result_tag_t sum_tag, result_tag, reduced_tag;
  logic [Width:0] sum, result;
  logic [Width-1:0] reduced;

  prime_adder #(.Width(Width), .Segments(Segments)) u_adder (
    .clk_i, .rst_ni,
    .restart_i  (starts),
    .tag_i      (operands),
    .a_i        (a),
    .b_i        (b),
    .key_flags_i(key_flags),
    .flags_o    (flags),
    .tag_o      (sum_tag),
    .result_o   (sum)
  );

  for (genvar unit = 0; unit < Multipliers; unit++) begin : gen_multiplier
    prime_pkg::result_tag_t tag, tag_before, tag_so_far;
    logic [Width:0] product, result_before, result_so_far;

    prime_multiplier #(
      .Width(Width), .Segments(Segments), .Stages(Stages), .Karatsuba(Karatsuba)
    ) u_multiplier (
      .clk_i, .rst_ni,
      .load_i   (operands.opcode == prime_pkg::Multiply && operands.unit == 2'(unit)),
      .word_i   (operands.word),
      .a_i      (a),
      .b_i      (b),
      .modulus_i(operands.modulus),
      .target_i (operands.target),
      .tag_o    (tag),
      .result_o (product)
    );

    if (unit == 0) begin : gen_first
      assign {tag_before, result_before} = {sum_tag, sum};
    end else begin : gen_further
      assign tag_before    = gen_multiplier[unit-1].tag_so_far;
      assign result_before = gen_multiplier[unit-1].result_so_far;
    end

    assign tag_so_far    = tag_before | tag;
    assign result_so_far = result_before | product;

`ifndef SYNTHESIS
    always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
      assert (!(tag.valid && tag_before.valid)) else $error("two results came at once");
    end
`endif
  end

  assign result_tag = gen_multiplier[Multipliers-1].tag_so_far;
  assign result     = gen_multiplier[Multipliers-1].result_so_far;

  prime_reducer #(.Width(Width), .Segments(Segments)) u_reducer (
    .clk_i, .rst_ni, .tag_i(result_tag), .value_i(result), .tag_o(reduced_tag), .value_o(reduced)
  );

  // ---- Storage, which the host has to itself between operations ----

  logic host_stores, host_fetches;
  logic [2:0] host_register, host_word, read_word;
  logic [Width-1:0] host_value;
  logic [M-1:0] data;

  prime_bus #(.M(M), .Width(Width), .Segments(Segments)) u_bus (
    .clk_i, .rst_ni, .address_i,
    .write_i   (write_i && ready_o),
    .read_i    (read_i && ready_o),
    .data_i    (data_i[M-1:0]),
    .data_o    (data),
    .busy_o    (moving),
    .store_o   (host_stores),
    .fetch_o   (host_fetches),
    .register_o(host_register),
    .word_o    (host_word),
    .stored_o  (host_value),
    .fetched_i (a)
  );

  assign read_word = host_fetches ? host_word : asked.opcode == prime_pkg::NextBit ? key_word : asked.word;

  prime_storage #(.Width(Width), .Segments(Segments), .InBlockRam(InBlockRam)) u_storage (
    .clk_i,
    .write_i       (host_stores || reduced_tag.valid),
    .target_i      (host_stores ? 6'(host_register) : reduced_tag.target),
    .written_word_i(host_stores ? host_word : reduced_tag.word),
    .value_i       (host_stores ? host_value : reduced),
    .a_i           (host_fetches ? 7'(host_register) : source_a),
    .b_i           (source_b),
    .word_i        (read_word),
    .a_o           (a),
    .b_o           (b)
  );

  logic unused_bits;
  assign unused_bits = ^{data_i[PortBits-1], reduced_tag.modulus, reduced_tag.may_exceed};

  assign data_o     = PortBits'(data);
  assign infinity_o = done_o && flags[prime_pkg::FlagInfinity];
  assign verified_o = done_o && flags[prime_pkg::FlagValid];

endmodule
