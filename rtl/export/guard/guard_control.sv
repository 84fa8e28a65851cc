// What all guards have in common: a k*P starts only once its point has passed the check, and the
// host sees a result only when it is whole.
//
//   multiply_i -> Checking -> Starting -> Multiplying -> Point
//                     `-> Refused <- refuse_i
//   compute_i  -> Computing -> Value                   (any other operation, which is not checked)
//
// The three requests count only while occupied_o is low.
module guard_control (
  input  logic clk_i,
  input  logic rst_ni,

  input  logic multiply_i,
  input  logic compute_i,
  input  logic refuse_i,

  output logic check_o,      // starts the check
  input  logic checked_i,    // it has ended,
  input  logic passed_i,     // with this verdict

  input  logic core_free_i,  // the core would take a start
  output logic start_o,      // starts its k*P
  input  logic core_done_i,

  output logic occupied_o,   // a k*P is being checked or computed
  output logic computing_o,
  output logic has_point_o,
  output logic has_value_o,
  output logic error_o,
  output logic done_o        // one of those three
);

  typedef enum logic [2:0] {
    Idle, Checking, Starting, Multiplying, Point, Refused, Computing, Value
  } state_e;

  state_e state_d, state_q;

  always_comb begin
    state_d = state_q;
    case (state_q)
      Checking:    if (checked_i && passed_i) state_d = Starting;
                   else if (checked_i) state_d = Refused;
      Starting:    if (core_free_i) state_d = Multiplying;
      Multiplying: if (core_done_i) state_d = Point;
      default: begin
        if (refuse_i) state_d = Refused;
        else if (multiply_i) state_d = Checking;
        else if (compute_i) state_d = Computing;
        else if (state_q == Computing && core_done_i) state_d = Value;
      end
    endcase
  end

  // The check begins a cycle late, so that it sees an operand that came together with the start.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= Idle;
      check_o <= 1'b0;
    end else begin
      state_q <= state_d;
      check_o <= state_d == Checking && state_q != Checking;
    end
  end

  assign start_o     = state_q == Starting && core_free_i;
  assign occupied_o  = state_q == Checking || state_q == Starting || state_q == Multiplying;
  assign computing_o = state_q == Computing;
  assign has_point_o = state_q == Point;
  assign has_value_o = state_q == Value;
  assign error_o     = state_q == Refused;
  assign done_o      = has_point_o || has_value_o || error_o;

endmodule
