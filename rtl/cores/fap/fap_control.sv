// Chooses a processor's next routine, and so deals with every exceptional case.
//
//   multiply_i, generic:  Start, Step for each bit, Recover, Invert, Affine, Negate
//   multiply_i, Koblitz:  Start, (First or Add, Frobenius) for each non-zero digit, Invert, Affine
//   add_i:                Compare, Invert, Chord
//
// multiply_i makes the result k * P, and add_i adds P to the result. Both are for an idle
// processor. No coordinates stand for the point at infinity: it is a flag.
module fap_control #(
    parameter int Koblitz = 1,
    parameter int GapBits = 8
) (
    input logic clk_i,
    input logic rst_ni,
    input logic multiply_i,
    input logic add_i,
    input logic base_infinite_i,

    // The scalar, from the top: a key bit, or the sign of a non-zero digit and the number of
    // Frobenius maps that follow it.
    input  logic               scalar_empty_i,
    input  logic               scalar_bit_i,
    input  logic [GapBits-1:0] scalar_gap_i,
    output logic               scalar_pop_o,

    input  logic                                  finish_i,       // the routine's last cycle
    input  logic                                  first_zero_i,   // the outcomes of its tests
    input  logic                                  second_zero_i,
    output logic                                  resting_o,      // routine_o is Idle
    output fap_pkg::routine_e                     routine_o,
    output fap_pkg::routine_e                     next_routine_o,
    output logic                                  choice_o,
    output logic [fap_program_pkg::ShiftBits-1:0] gap_o,
    output logic                                  infinity_o
);

  localparam logic [GapBits-1:0] MaxShift = GapBits'((1 << fap_program_pkg::ShiftBits) - 1);

  if (GapBits <= fap_program_pkg::ShiftBits) begin : gen_illegal
    $error("fap_control needs gaps that are wider than the squarer's count");
  end

  fap_pkg::routine_e routine_d, routine_q;
  logic [GapBits-1:0] gap_d, gap_q;  // Frobenius maps still to apply
  logic infinity_d, infinity_q;  // the sum so far is the point at infinity
  logic resting_q;  // much waits on this, so it is not decoded from routine_q
  logic choice_d, choice_q;
  logic last_bit_d, last_bit_q;
  logic combining_d, combining_q;  // where Invert returns to

  logic long_gap;  // more maps than the squarer applies at once
  assign long_gap = gap_q[GapBits-1:fap_program_pkg::ShiftBits] != '0;

  logic map_sum, next_bit, next_digit;

  always_comb begin
    routine_d = routine_q;
    gap_d = gap_q;
    infinity_d = infinity_q;
    choice_d = choice_q;
    last_bit_d = last_bit_q;
    combining_d = combining_q;
    scalar_pop_o = 1'b0;
    {map_sum, next_bit, next_digit} = '0;

    if (multiply_i) begin
      infinity_d  = 1'b1;
      last_bit_d  = 1'b0;
      combining_d = 1'b0;
      if (!base_infinite_i) routine_d = fap_pkg::Start;
    end else if (add_i && !base_infinite_i) begin
      infinity_d  = 1'b0;
      combining_d = 1'b1;
      if (infinity_q) routine_d = fap_pkg::Take;
      else routine_d = fap_pkg::Compare;
    end else if (finish_i) begin
      routine_d = fap_pkg::Idle;
      unique case (routine_q)
        fap_pkg::Start: {next_bit, next_digit} = {2{!scalar_empty_i}};

        fap_pkg::Step: next_bit = 1'b1;
        fap_pkg::Recover: begin
          // The ladder ended with kP = O (first), or with (k + 1)P = O (second), so that kP = -P.
          infinity_d = first_zero_i;
          choice_d   = second_zero_i;
          routine_d  = fap_pkg::Invert;
        end

        fap_pkg::First: begin
          infinity_d = 1'b0;
          map_sum = 1'b1;
        end
        fap_pkg::Add: begin
          // The formulas fail if the points share x (first): they are equal (second) or opposite.
          if (!first_zero_i) map_sum = 1'b1;
          else if (second_zero_i) routine_d = fap_pkg::Double;
          else {infinity_d, next_digit} = 2'b11;
        end
        fap_pkg::Double: begin
          if (!first_zero_i) map_sum = 1'b1;
          else {infinity_d, next_digit} = 2'b11;
        end
        fap_pkg::Frobenius: begin
          gap_d = gap_q - MaxShift;
          if (long_gap) routine_d = fap_pkg::Frobenius;
          else next_digit = 1'b1;
        end

        fap_pkg::Invert: begin
          if (combining_q) routine_d = fap_pkg::Chord;
          else routine_d = fap_pkg::Affine;
        end
        fap_pkg::Affine: if (Koblitz == 0) routine_d = fap_pkg::Negate;

        fap_pkg::Compare: begin
          if (!first_zero_i) routine_d = fap_pkg::Invert;
          else if (second_zero_i) routine_d = fap_pkg::Tangent;
          else infinity_d = 1'b1;
        end
        fap_pkg::Tangent: begin
          if (!first_zero_i) routine_d = fap_pkg::Invert;
          else infinity_d = 1'b1;
        end

        default: ;
      endcase
    end

    if (Koblitz == 0 && next_bit) begin
      // The ladder's points change roles when the key bit changes, and change back at the end.
      scalar_pop_o = !scalar_empty_i;
      last_bit_d = scalar_pop_o && scalar_bit_i;
      choice_d = last_bit_d ^ last_bit_q;
      if (scalar_empty_i) routine_d = fap_pkg::Recover;
      else routine_d = fap_pkg::Step;
    end

    if (Koblitz != 0 && map_sum && gap_q != '0) begin
      routine_d = fap_pkg::Frobenius;
    end else if (Koblitz != 0 && (map_sum || next_digit)) begin
      if (!scalar_empty_i) begin
        scalar_pop_o = 1'b1;
        choice_d = scalar_bit_i;
        gap_d = scalar_gap_i;
        if (infinity_d) routine_d = fap_pkg::First;
        else routine_d = fap_pkg::Add;
      end else if (!infinity_d) begin
        routine_d = fap_pkg::Invert;
      end
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      routine_q <= fap_pkg::Idle;
      resting_q <= 1'b1;
      gap_q <= '0;
      infinity_q <= 1'b1;
      choice_q <= 1'b0;
      last_bit_q <= 1'b0;
      combining_q <= 1'b0;
    end else begin
      routine_q <= routine_d;
      resting_q <= routine_d == fap_pkg::Idle;
      gap_q <= Koblitz != 0 ? gap_d : '0;
      infinity_q <= infinity_d;
      choice_q <= choice_d;
      last_bit_q <= last_bit_d;
      combining_q <= combining_d;
    end
  end

  assign resting_o = resting_q;
  assign routine_o = routine_q;
  assign next_routine_o = routine_d;
  assign choice_o = choice_q;
  assign gap_o = long_gap ? '1 : gap_q[fap_program_pkg::ShiftBits-1:0];
  assign infinity_o = infinity_q;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!(multiply_i || add_i) || routine_q == fap_pkg::Idle)
    else $error("a command came while a routine was running");
  end
`endif

endmodule
