// Scalar multiplication on 1 to 6 field arithmetic processors, after Järvinen and Skyttä.
// The processors take and give field elements in Gaussian normal basis. To change an element's
// basis, write it to the shared units, wait for ready_o there, and read it. Points are not checked.
//
//   1. Write x, y, a, b and the scalar to address {processor, word} (see fap_pkg). With a split,
//      there is one scalar. On a generic curve, processor p then needs 2^(p * Window) * P,
//      which fap_point_table keeps.
//   2. On a Koblitz curve, writing a scalar starts its converter. Wait for ready_o before giving
//      that converter another, and before starting.
//   3. Pulse start_i with product_i low, and wait for done_o.
//   4. Read each processor's x, y and infinity_o. With a split, processor 0 has the whole result.
//
// A run uses up its scalars: a processor that is given none gives the point at infinity. A split
// also overwrites the base points. With product_i high, start_i has processor 0 multiply its two
// factors instead, in ceil(Bits / Digit) + Stages cycles. Writes during a run are ignored.
module fap_top #(
    parameter int Koblitz = 1,  // tau-NAF and Frobenius maps, rather than the Montgomery ladder
    parameter int CurveA = 1,  // a of the Koblitz curve; a generic curve's is only an input
    parameter int Processors = 1,
    parameter int Multipliers = 1,
    parameter int Digit = 2,
    parameter int Stages = 2,
    parameter int Converters = 1,
    parameter int Split = fap_pkg::SplitNone
) (
    input  logic                              clk_i,      // clock
    input  logic                              rst_ni,     // asynchronous reset, active low
    input  logic                              write_i,    // strobe: write data_i to address_i
    input  logic [                       5:0] address_i,  // {processor, word}, to write or read
    input  logic [normal_basis_pkg::Bits-1:0] data_i,     // a field element or a scalar
    input  logic                              start_i,    // strobe: start, if ready_o is high
    input  logic                              product_i,  // with start_i: a field product, not kP
    output logic                              ready_o,    // the addressed unit is free
    output logic                              done_o,     // the results are ready
    output logic [normal_basis_pkg::Bits-1:0] data_o,     // the addressed result; 0 at infinity
    output logic                              infinity_o  // the addressed point is at infinity
);

  localparam int Bits = normal_basis_pkg::Bits;
  localparam int GapBits = Bits < 32 ? fap_program_pkg::ShiftBits + 1 : $clog2(Bits + 9);

  if (Processors < 1 || Processors > 6) begin : gen_illegal_processors
    $error("fap_top needs 1 to 6 processors");
  end
  if (Split > fap_pkg::SplitWindow || (Split != fap_pkg::SplitNone && Processors == 1))
  begin : gen_illegal_split
    $error("fap_top needs a known split, and at least two processors for it");
  end
  if (Koblitz == 0 && (Converters != 1 || CurveA != 1)) begin : gen_illegal_generic
    $error("fap_top takes Converters and CurveA only for a Koblitz curve");
  end
  if (Split == fap_pkg::SplitCyclic && Koblitz == 0) begin : gen_illegal_cyclic
    $error("fap_top can split cyclically only on a Koblitz curve");
  end

  // Processor p gathers the points of p + 1, p + 2 and p + 4, as far as these lie in its subtree.
  function automatic int partners_of(int p);
    partners_of = 0;
    for (int level = 0; level < 3; level++) begin
      if (p % (2 << level) == 0 && p + (1 << level) < Processors) partners_of = level + 1;
    end
  endfunction

  // The host's side

  logic [2:0] processor;
  fap_pkg::word_e word;
  assign processor = address_i[5:3];
  assign word = fap_pkg::word_e'(address_i[2:0]);

  logic [Processors-1:0] host_write, scalar_write, finished, infinity;
  logic all_finished, recoding, handing_out, ready, start, started_q;

  assign all_finished = finished == '1;
  assign ready = all_finished && !recoding && !handing_out;
  assign start = start_i && ready;
  assign done_o = started_q && all_finished;

  always_comb begin
    for (int p = 0; p < Processors; p++) begin
      host_write[p] = write_i && all_finished &&
          (processor == 3'(p) || processor == fap_pkg::AllProcessors);
    end
    if (word != fap_pkg::WordScalar) scalar_write = '0;
    else if (Split == fap_pkg::SplitNone) scalar_write = host_write;
    else scalar_write = {Processors{host_write != '0}};
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) started_q <= 1'b0;
    else if (start) started_q <= 1'b1;
  end

  // The shared units

  logic shared, at_converter, converting;
  logic [Bits-1:0] converted;

  assign shared = processor == fap_pkg::SharedUnits;
  assign at_converter = shared && address_i[2:0] >= fap_pkg::ToNormal;
  // The change of basis may overlap the recoding of the scalar, so it has an answer of its own.
  assign ready_o = at_converter ? !converting : ready;

  basis_converter u_basis (
      .clk_i,
      .rst_ni,
      .start_i    (write_i && at_converter),
      .to_normal_i(address_i[2:0] != fap_pkg::ToPolynomial),
      .value_i    (data_i),
      .busy_o     (converting),
      .result_o   (converted)
  );

  logic [Processors-1:0] load;
  fap_pkg::word_e load_word;
  logic [Bits-1:0] load_data;

  if (Koblitz == 0 && Split == fap_pkg::SplitWindow) begin : gen_fixed_base
    fap_point_table #(
        .Bits(Bits),
        .Processors(Processors)
    ) u_table (
        .clk_i,
        .rst_ni,
        .write_i     (write_i && shared && all_finished),
        .host_write_i(host_write),
        .word_i      (word),
        .data_i,
        .busy_o      (handing_out),
        .write_o     (load),
        .word_o      (load_word),
        .data_o      (load_data)
    );
  end else begin : gen_any_base
    assign handing_out = 1'b0;
    assign load = host_write;
    assign load_word = word;
    assign load_data = data_i;
  end

  // The scalars

  logic [Processors-1:0] scalar_pop, scalar_empty, scalar_bit;
  logic [Processors*GapBits-1:0] scalar_gap;

  if (Koblitz != 0) begin : gen_koblitz
    fap_recoder #(
        .Bits(Bits),
        .CurveA(CurveA),
        .Processors(Processors),
        .Converters(Converters),
        .Split(Split),
        .GapBits(GapBits)
    ) u_recoder (
        .clk_i,
        .rst_ni,
        .write_i   (scalar_write),
        .scalar_i  (data_i),
        .busy_o    (recoding),
        .pop_i     (scalar_pop),
        .empty_o   (scalar_empty),
        .negative_o(scalar_bit),
        .gap_o     (scalar_gap)
    );
  end else begin : gen_generic
    localparam int Windows = Split == fap_pkg::SplitWindow ? Processors : 1;
    localparam int Window = (Bits + Windows - 1) / Windows;

    for (genvar p = 0; p < Processors; p++) begin : gen_share
      localparam int LowestBit = p % Windows * Window;

      fap_key_register #(
          .Width(Window)
      ) u_key (
          .clk_i,
          .rst_ni,
          .write_i(scalar_write[p]),
          .key_i  (Window'(data_i >> LowestBit)),
          .pop_i  (scalar_pop[p]),
          .empty_o(scalar_empty[p]),
          .bit_o  (scalar_bit[p])
      );
    end

    assign recoding   = 1'b0;
    assign scalar_gap = '0;
  end

  // The processors and the combining tree

  logic [Bits-1:0] result_x[Processors];
  logic [Bits-1:0] result_y[Processors];
  logic [Bits-1:0] product;

  for (genvar p = 0; p < Processors; p++) begin : gen_processor
    localparam int Partners = Split == fap_pkg::SplitNone ? 0 : partners_of(p);
    localparam logic IsFirst = p == 0;

    logic write, add, idle, gathered;
    fap_pkg::word_e write_word;
    logic [Bits-1:0] write_data, own_product;

    if (Partners == 0) begin : gen_leaf
      assign write = load[p];
      assign write_word = load_word;
      assign write_data = load_data;
      assign add = 1'b0;
      assign gathered = 1'b1;
    end else begin : gen_branch
      logic [Partners-1:0] partner_finished, partner_infinity;
      logic [Partners*Bits-1:0] partner_x, partner_y;

      for (genvar level = 0; level < Partners; level++) begin : gen_partner
        assign partner_finished[level] = finished[p+(1<<level)];
        assign partner_infinity[level] = infinity[p+(1<<level)];
        assign partner_x[level*Bits+:Bits] = result_x[p+(1<<level)];
        assign partner_y[level*Bits+:Bits] = result_y[p+(1<<level)];
      end

      fap_combiner #(
          .Bits(Bits),
          .Partners(Partners)
      ) u_combiner (
          .clk_i,
          .rst_ni,
          .start_i           (start && !product_i),
          .host_write_i      (load[p]),
          .host_word_i       (load_word),
          .host_data_i       (load_data),
          .partner_finished_i(partner_finished),
          .partner_infinity_i(partner_infinity),
          .partner_x_i       (partner_x),
          .partner_y_i       (partner_y),
          .idle_i            (idle),
          .write_o           (write),
          .word_o            (write_word),
          .data_o            (write_data),
          .add_o             (add),
          .gathered_o        (gathered)
      );
    end

    fap_processor #(
        .Koblitz(Koblitz),
        .Multipliers(Multipliers),
        .Digit(Digit),
        .Stages(Stages),
        .GapBits(GapBits)
    ) u_processor (
        .clk_i,
        .rst_ni,
        .write_i       (write),
        .word_i        (write_word),
        .data_i        (write_data),
        .multiply_i    (start && !product_i),
        .add_i         (add),
        .product_i     (start && product_i && IsFirst),
        .scalar_empty_i(scalar_empty[p]),
        .scalar_bit_i  (scalar_bit[p]),
        .scalar_gap_i  (scalar_gap[p*GapBits+:GapBits]),
        .scalar_pop_o  (scalar_pop[p]),
        .idle_o        (idle),
        .infinity_o    (infinity[p]),
        .x_o           (result_x[p]),
        .y_o           (result_y[p]),
        .product_o     (own_product)
    );

    assign finished[p] = idle && gathered;

    if (IsFirst) begin : gen_product
      assign product = own_product;
    end else begin : gen_no_product
      logic unused_product;
      assign unused_product = ^own_product;
    end
  end

  // Reading

  localparam int Results = Split == fap_pkg::SplitNone ? Processors : 1;

  always_comb begin
    data_o = word == fap_pkg::WordY ? result_y[0] : result_x[0];
    infinity_o = infinity[0];
    for (int p = 1; p < Results; p++) begin
      if (processor == 3'(p)) begin
        data_o = word == fap_pkg::WordY ? result_y[p] : result_x[p];
        infinity_o = infinity[p];
      end
    end
    if (at_converter) data_o = converted;
    else if (word == fap_pkg::WordFactorA) data_o = product;
    else if (infinity_o) data_o = '0;
  end

endmodule
