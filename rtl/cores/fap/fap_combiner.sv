// One processor's branch of the combining tree. At level l it waits until both its processor and
// the partner 2^l places further on have finished, copies the partner's point into the processor as
// its base point, and has the two added.
//
// Between these transfers the host's writes pass through.
module fap_combiner #(
    parameter int Bits = 163,
    parameter int Partners = 1
) (
    input logic clk_i,
    input logic rst_ni,
    input logic start_i,

    input logic            host_write_i,
    input fap_pkg::word_e  host_word_i,
    input logic [Bits-1:0] host_data_i,

    input logic [     Partners-1:0] partner_finished_i,
    input logic [     Partners-1:0] partner_infinity_i,
    input logic [Partners*Bits-1:0] partner_x_i,
    input logic [Partners*Bits-1:0] partner_y_i,

    input  logic            idle_i,
    output logic            write_o,
    output fap_pkg::word_e  word_o,
    output logic [Bits-1:0] data_o,
    output logic            add_o,
    output logic            gathered_o  // every partner's point has been handed over
);

  if (Partners < 1 || Partners > 3) begin : gen_illegal
    $error("fap_combiner needs 1 to 3 partners");
  end

  typedef enum logic [1:0] {
    Await,
    CopyX,
    CopyY
  } transfer_e;

  transfer_e transfer_d, transfer_q;
  logic [1:0] level_d, level_q;

  logic partner_finished, partner_infinity;
  logic [Bits-1:0] partner_x, partner_y;

  always_comb begin
    {partner_finished, partner_infinity} = '0;
    {partner_x, partner_y} = {partner_x_i[Bits-1:0], partner_y_i[Bits-1:0]};
    for (int level = 0; level < Partners; level++) begin
      if (level_q == 2'(level)) begin
        partner_finished = partner_finished_i[level];
        partner_infinity = partner_infinity_i[level];
        partner_x = partner_x_i[level*Bits+:Bits];
        partner_y = partner_y_i[level*Bits+:Bits];
      end
    end
  end

  always_comb begin
    transfer_d = transfer_q;
    level_d = level_q;
    write_o = host_write_i;
    word_o = host_word_i;
    data_o = host_data_i;
    add_o = 1'b0;

    unique case (transfer_q)
      CopyX: begin
        write_o = 1'b1;
        if (partner_infinity) word_o = fap_pkg::WordInfinity;
        else word_o = fap_pkg::WordX;
        data_o = partner_x;
        transfer_d = CopyY;
      end
      CopyY: begin
        write_o = 1'b1;
        word_o = fap_pkg::WordY;
        data_o = partner_y;
        add_o = 1'b1;
        level_d = level_q + 1'b1;
        transfer_d = Await;
      end
      default: begin
        if (start_i) level_d = '0;
        else if (idle_i && partner_finished) transfer_d = CopyX;
      end
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      transfer_q <= Await;
      level_q <= 2'(Partners);
    end else begin
      transfer_q <= transfer_d;
      level_q <= level_d;
    end
  end

  assign gathered_o = level_q == 2'(Partners);

endmodule
