// Montgomery's product a * b / R modulo m, where R = 2^(Segments * Width), on one word multiplier.
// For a < R and b < m the result lies in [0, 2m): it is not reduced.
//
// Dividing by m is hard, and dividing by R is dropping words. So three passes find the multiple of
// m that makes a * b divisible by R:
//
//   PassProduct    t = a * b
//   PassQuotient   q = t * (-1/m) modulo R
//   PassSum        u = t + q * m, whose lower half is 0 and whose upper half is the result
//
// A pass adds up its partial products column by column. The lowest word of a column's sum is
// final, and the rest is carried into the next column. prime_steps lists them, one for each cycle.
// The next product may begin as soon as the last step of this one has.
module prime_multiplier #(
  parameter int Width     = 64,
  parameter int Segments  = 4,
  parameter int Stages    = 4,
  parameter int Karatsuba = 0
) (
  input  logic                   clk_i,
  input  logic                   rst_ni,

  input  logic                   load_i,  // for Segments cycles, with each word of a and of b
  input  logic [2:0]             word_i,
  input  logic [Width-1:0]       a_i,
  input  logic [Width-1:0]       b_i,
  input  prime_pkg::modulus_e    modulus_i,
  input  logic [5:0]             target_i,

  output prime_pkg::result_tag_t tag_o,
  output logic [Width:0]         result_o  // the top bit counts with the last word. 0 without a tag
);

  localparam int WordBits = $clog2(Segments);
  localparam int ColumnBits = WordBits + 1;
  localparam int StepBits = prime_program_pkg::StepBits;

  logic [Width-1:0] a_q[2**WordBits], b_q[2**WordBits];
  logic [Width-1:0] columns_q[4*2**ColumnBits];  // t, q and u, by pass and column

  always_ff @(posedge clk_i) begin
    if (load_i) begin
      a_q[WordBits'(word_i)] <= a_i;
      b_q[WordBits'(word_i)] <= b_i;
    end
  end

  // ---- The next step ----

  logic starts, runs;
  logic [StepBits-1:0] index_q;
  prime_pkg::step_t step_d, step_q;
  prime_pkg::modulus_e modulus_q;
  logic [5:0] target_q;

  assign starts = load_i && word_i == '0;
  assign runs   = starts || index_q != '0;

  prime_steps u_steps (.address_i(index_q), .step_o(step_d));

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {index_q, step_q, target_q} <= '0;
      modulus_q <= prime_pkg::ModuloP;
    end else begin
      step_q <= runs ? step_d : '0;
      if (runs) index_q <= 32'(index_q) == prime_program_pkg::Steps - 1 ? '0 : index_q + 1'b1;
      if (starts) begin
        modulus_q <= modulus_i;
        target_q  <= target_i;
      end
    end
  end

  // ---- Its two factors ----

  logic [Width-1:0] modulus, inverse, left_q, right_q, addend_q;
  logic [1:0] pass_before;  // whose result this pass multiplies

  prime_moduli u_moduli (
    .address_i({modulus_q, step_q.j}), .modulus_o(modulus), .inverse_o(inverse)
  );

  assign pass_before = step_q.pass - 2'd1;

  always_ff @(posedge clk_i) begin
    if (!step_q.multiplies) begin
      left_q  <= '0;
      right_q <= '0;
    end else if (step_q.pass == prime_pkg::PassProduct) begin
      left_q  <= a_q[WordBits'(step_q.i)];
      right_q <= b_q[WordBits'(step_q.j)];
    end else begin
      left_q  <= columns_q[{pass_before, ColumnBits'(step_q.i)}];
      right_q <= step_q.pass == prime_pkg::PassQuotient ? inverse : modulus;
    end
    addend_q <= step_q.pass == prime_pkg::PassSum && step_q.opens_column
        ? columns_q[{prime_pkg::PassProduct, ColumnBits'(step_q.column)}] : '0;
  end

  logic [2*Width-1:0] partial;

  prime_word_multiplier #(.Width(Width), .Stages(Stages), .Karatsuba(Karatsuba)) u_word (
    .clk_i, .x_i(left_q), .y_i(right_q), .addend_i(addend_q), .sum_o(partial)
  );

  // ---- The column's sum ----

  typedef struct packed {
    prime_pkg::step_t    step;
    prime_pkg::modulus_e modulus;
    logic [5:0]          target;
  } work_t;

  /* verilator lint_off UNUSEDSIGNAL */  // i and j have been used, and are only there to be looked at
  work_t adding, added_q;
  /* verilator lint_on UNUSEDSIGNAL */

  prime_tag_line #(.Width($bits(adding)), .Cycles(Stages)) u_work (
    .clk_i, .rst_ni, .tag_i({step_q, modulus_q, target_q}), .tag_o(adding)
  );

  // A column has at most Segments partial products, and its carry is smaller than one of them.
  localparam int SumBits = 2 * Width + $clog2(Segments + 1);

  logic [SumBits-1:0] kept, sum_q;
  logic is_adding, is_closing, overflow_q;

  assign is_adding  = adding.step.pass != prime_pkg::NoPass;
  assign is_closing = added_q.step.closes_column;
  assign kept = adding.step.opens_pass ? '0 : adding.step.opens_column ? sum_q >> Width : sum_q;

  always_ff @(posedge clk_i) begin
    if (is_adding) sum_q <= kept + SumBits'(partial);
    if (is_closing) begin
      columns_q[{added_q.step.pass, ColumnBits'(added_q.step.column)}] <= sum_q[Width-1:0];
      overflow_q <= sum_q[Width];
    end
  end

  // ---- The upper half of u ----

  prime_pkg::result_tag_t sending_q, tag_q;
  logic [Width:0] result_q;
  logic [ColumnBits-1:0] sent_column;

  assign sent_column = ColumnBits'(Segments) + ColumnBits'(sending_q.word);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {added_q, sending_q, tag_q} <= '0;
    end else begin
      added_q <= adding;
      tag_q   <= sending_q;
      if (added_q.step.sends) begin
        sending_q.valid      <= 1'b1;
        sending_q.modulus    <= added_q.modulus;
        sending_q.target     <= added_q.target;
        sending_q.may_exceed <= 1'b1;
      end else if (32'(sending_q.word) == Segments - 1) begin
        sending_q <= '0;
      end else if (sending_q.valid) begin
        sending_q.word <= sending_q.word + 1'b1;
      end
    end
  end

  always_ff @(posedge clk_i)
    result_q <= sending_q.valid ? {overflow_q, columns_q[{prime_pkg::PassSum, sent_column}]} : '0;

  assign tag_o    = tag_q;
  assign result_o = result_q;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!(starts && index_q != '0)) else $error("a product began before the last had ended");
    if (is_closing && added_q.step.pass == prime_pkg::PassSum)
      assert (32'(added_q.step.column) >= Segments || sum_q[Width-1:0] == '0)
      else $error("t + q * m is not divisible by R");
  end
`endif

endmodule
