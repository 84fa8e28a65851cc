// Keeps a copy of what the host writes to the processors of fap_top, and checks the point of each
// against its curve. A point that all of them were given at once is checked once.
module fap_points #(
  parameter int Processors = 1,
  parameter bit HasTable   = 1'b0,  // fap_point_table hands out the points
  parameter bit TakesB     = 1'b1,  // as it is. Otherwise the curve's b is B
  parameter logic [normal_basis_pkg::Bits-1:0] B = '0
) (
  input  logic                              clk_i,
  input  logic                              rst_ni,

  input  logic                              write_i,   // one that the core takes
  input  logic [2:0]                        processor_i,
  input  logic [2:0]                        word_i,
  input  logic [normal_basis_pkg::Bits-1:0] data_i,
  input  logic                              forget_i,  // the core has overwritten its points

  input  logic                              start_i,
  input  logic [Processors-1:0]             needed_i,
  output logic                              done_o,
  output logic                              passed_o   // with done_o
);

  localparam int Bits = normal_basis_pkg::Bits;

  // Where a processor's operand came from, which is also where its copy lies.
  localparam logic [1:0] Nowhere = 2'd0, FromOwn = 2'd1, FromAll = 2'd2, FromTable = 2'd3;

  // ---- The table, as fap_point_table fills it ----

  logic [3:0] entry_q;
  logic [7:0] table_infinite_q;
  logic table_whole_q, at_table, is_infinity, appends, hands_out;

  assign at_table    = HasTable && write_i && processor_i == fap_pkg::SharedUnits;
  assign is_infinity = word_i == fap_pkg::WordInfinity;
  assign appends     = at_table &&
      (word_i == fap_pkg::WordX || word_i == fap_pkg::WordY || is_infinity);
  assign hands_out   = at_table && word_i == fap_pkg::WordScalar;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {entry_q, table_infinite_q, table_whole_q} <= '0;
    end else if (appends) begin
      if (is_infinity) table_infinite_q <= table_infinite_q | 8'd1 << entry_q[3:1];
      else if (!entry_q[0]) table_infinite_q <= table_infinite_q & ~(8'd1 << entry_q[3:1]);
      table_whole_q <= entry_q == 4'(2 * Processors - 1);
      entry_q       <= entry_q == 4'(2 * Processors - 1) ? '0 : entry_q + 1'b1;
    end else if (hands_out) begin
      entry_q <= '0;
    end
  end

  // ---- The copies of x, y, a and b ----

  logic [2:0] current_q;  // the processor under check
  logic [Processors-1:0] addressed, infinite_q;
  logic [4*Bits-1:0] operands;
  logic [3:0] known, shared;

  assign addressed = !write_i ? '0 :
                     processor_i == fap_pkg::AllProcessors ? '1 : Processors'(1) << processor_i;

  for (genvar n = 0; n < 4; n++) begin : gen_operand
    localparam logic [2:0] Word = fap_pkg::WordX + 3'(n);
    localparam bit IsCoordinate = n < 2;

    logic [Bits-1:0] copies_q[16];
    logic [2*Processors-1:0] sources_q;
    logic [1:0] source;
    logic from_host, from_table;

    assign from_host  = addressed != '0 && word_i == Word;
    assign from_table = IsCoordinate && appends && entry_q[0] == 1'(n);

    always_ff @(posedge clk_i) begin
      if (from_host || from_table)
        copies_q[from_table ? {1'b1, entry_q[3:1]} : {1'b0, processor_i}] <= data_i;
    end

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) begin
        sources_q <= '0;
      end else begin
        for (int p = 0; p < Processors; p++) begin
          if (from_host && addressed[p])
            sources_q[2*p+:2] <= processor_i == fap_pkg::AllProcessors ? FromAll : FromOwn;
          else if (IsCoordinate && hands_out)
            sources_q[2*p+:2] <= table_whole_q ? FromTable : Nowhere;
          else if (IsCoordinate && (forget_i || (appends && sources_q[2*p+:2] == FromTable)))
            sources_q[2*p+:2] <= Nowhere;
        end
      end
    end

    assign source    = 2'(sources_q >> 2 * current_q);
    assign known[n]  = source != Nowhere;
    assign shared[n] = source == FromAll;
    assign operands[n*Bits+:Bits] =
        copies_q[{source == FromTable, shared[n] ? fap_pkg::AllProcessors : current_q}];
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) infinite_q <= '0;
    else if (forget_i) infinite_q <= '0;
    else if (hands_out) infinite_q <= table_whole_q ? table_infinite_q[Processors-1:0] : '0;
    else if (is_infinity) infinite_q <= infinite_q | addressed;
    else if (word_i == fap_pkg::WordX) infinite_q <= infinite_q & ~addressed;
  end

  // ---- One processor after the other ----

  logic choosing_q, checking_q, shared_passed_q, skips, checks, checked, on_curve, fails, moves_on;

  logic [7:0] to_check;
  assign to_check = 8'(needed_i) & ~(8'(infinite_q));

  assign skips    = !to_check[current_q] || (shared == '1 && shared_passed_q);
  assign checks   = choosing_q && !skips && known == '1;
  assign fails    = (choosing_q && !skips && known != '1) || (checked && !on_curve);
  assign moves_on = (choosing_q && skips) || (checked && on_curve);
  assign passed_o = moves_on && current_q == 3'(Processors - 1);
  assign done_o   = passed_o || fails;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {current_q, choosing_q, checking_q, shared_passed_q} <= '0;
    end else begin
      choosing_q <= start_i || (moves_on && !done_o);
      checking_q <= checks;
      if (done_o) {current_q, shared_passed_q} <= '0;
      else if (moves_on) current_q <= current_q + 1'b1;
      if (checked && !done_o && shared == '1) shared_passed_q <= 1'b1;
    end
  end

  guard_normal_check u_check (
    .clk_i, .rst_ni,
    .start_i   (checking_q),
    .x_i       (operands[0*Bits+:Bits]),
    .y_i       (operands[1*Bits+:Bits]),
    .a_i       (operands[2*Bits+:Bits]),
    .b_i       (TakesB ? operands[3*Bits+:Bits] : B),
    .done_o    (checked),
    .on_curve_o(on_curve)
  );

endmodule
