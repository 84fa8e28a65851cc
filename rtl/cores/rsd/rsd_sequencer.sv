// Walks through rsd_formulas: it starts a unit, waits for it, stores the result and moves on.
//
// It also deals with all that affine formulas cannot: Q at infinity, which is a flag, and Q = P or
// Q = -P, which show as a division by zero. A point operation begins in the cycle after its strobe.
// A field operation starts its unit in the very cycle of field_start_i.
module rsd_sequencer (
  input  logic           clk_i,
  input  logic           rst_ni,

  input  logic           clear_i,        // Q = infinity
  input  logic           double_i,       // Q = 2Q
  input  logic           add_i,          // Q = Q + P
  input  logic           balanced_i,     // With add_i: do the dummy operations first.
  input  logic           field_start_i,
  input  rsd_pkg::step_e field_step_i,
  output logic           finishing_o,    // The last cycle of an operation.
  output logic           infinity_o,

  output rsd_pkg::step_e step_o,
  output logic           issue_o,
  output logic           store_o,
  input  logic           unit_ready_i,
  input  logic           zero_divisor_i
);

  rsd_pkg::step_e step_d, step_q;
  logic waiting_q, infinity_d, infinity_q, idle;

  assign idle        = step_q == rsd_pkg::Idle;
  assign step_o      = rsd_pkg::step_e'(idle ? field_step_i : step_q);
  assign issue_o     = field_start_i || (!idle && !waiting_q);
  assign store_o     = waiting_q && unit_ready_i;
  assign infinity_o  = infinity_q;

  // What follows the step in progress, once its unit is ready.
  rsd_pkg::step_e next_step;
  logic next_infinity;

  always_comb begin
    next_step     = rsd_pkg::step_e'(step_q + 1'b1);
    next_infinity = infinity_q;
    unique case (step_q)
      rsd_pkg::FieldAdd, rsd_pkg::FieldSub, rsd_pkg::FieldMul, rsd_pkg::FieldDiv,
      rsd_pkg::CopyY, rsd_pkg::NewY: begin
        next_step     = rsd_pkg::Idle;
        next_infinity = 1'b0;
      end
      rsd_pkg::ChordSlope: if (zero_divisor_i) next_step = rsd_pkg::CompareY;
      rsd_pkg::ChordLessX: next_step = rsd_pkg::NewX;
      rsd_pkg::CompareY: begin
        // Equal points are doubled instead, and opposite points cancel.
        if (zero_divisor_i) next_step = rsd_pkg::TangentSquareX;
        else next_step = rsd_pkg::Idle;
        next_infinity = !zero_divisor_i;
      end
      // The NIST curves have odd order, so no point has y = 0 and no tangent is vertical.
      default: ;
    endcase
  end

  // Twice infinity is infinity, and needs no step.
  assign finishing_o = (store_o && next_step == rsd_pkg::Idle) || (double_i && infinity_q);

  always_comb begin
    step_d     = step_q;
    infinity_d = infinity_q;
    if (field_start_i) begin
      step_d     = field_step_i;
      infinity_d = 1'b0;
    end else if (store_o) begin
      step_d     = next_step;
      infinity_d = next_infinity;
    end else if (clear_i) begin
      infinity_d = 1'b1;
    end else if (double_i && !infinity_q) begin
      step_d = rsd_pkg::TangentSquareX;
    end else if (add_i) begin
      if (infinity_q) step_d = rsd_pkg::CopyX;
      else if (balanced_i) step_d = rsd_pkg::DummySquare;
      else step_d = rsd_pkg::ChordRise;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      step_q     <= rsd_pkg::Idle;
      waiting_q  <= 1'b0;
      infinity_q <= 1'b0;
    end else begin
      step_q     <= step_d;
      waiting_q  <= issue_o || (waiting_q && !unit_ready_i);
      infinity_q <= infinity_d;
    end
  end

`ifndef SYNTHESIS
  // Named, because Icarus gets $onehot0 of a concatenation wrong.
  logic [2:0] starts;
  assign starts = {double_i, add_i, field_start_i};

  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert ($onehot0(starts)) else $error("two operations start at once");
    assert (idle || !(double_i || add_i)) else $error("a point operation started during another");
    assert (step_q <= rsd_pkg::NewY) else $error("the formulas have no such step");
  end
`endif

endmodule
