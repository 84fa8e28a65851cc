// The affine point formulas as a table, one field operation a step. Combinational.
//
// An addition takes 6 sums, 2 products and 1 division; a doubling takes 8, 3 and 1.
module rsd_formulas (
  input  rsd_pkg::step_e     step_i,
  output rsd_pkg::register_e destination_o,
  output rsd_pkg::register_e left_o,
  output rsd_pkg::function_e function_o,
  output rsd_pkg::register_e right_o
);

  localparam logic [1:0] Add = rsd_pkg::Add, Sub = rsd_pkg::Subtract;
  localparam logic [1:0] Mul = rsd_pkg::Multiply, Div = rsd_pkg::Divide;
  localparam logic [3:0] Px = rsd_pkg::RegPx, Py = rsd_pkg::RegPy, A = rsd_pkg::RegA;
  localparam logic [3:0] Qx = rsd_pkg::RegQx, Qy = rsd_pkg::RegQy, Q = rsd_pkg::RegQ;
  localparam logic [3:0] T = rsd_pkg::RegT, U = rsd_pkg::RegU, Slope = rsd_pkg::RegSlope;
  localparam logic [3:0] Zero = rsd_pkg::Zero;

  // {destination, left operand, function, right operand}
  logic [13:0] line;

  always_comb begin
    unique case (step_i)
      // A field operation on its own, with a in Px and b in Py.
      rsd_pkg::FieldAdd:       line = {T,     Px,    Add, Py};
      rsd_pkg::FieldSub:       line = {T,     Px,    Sub, Py};
      rsd_pkg::FieldMul:       line = {T,     Px,    Mul, Py};
      rsd_pkg::FieldDiv:       line = {T,     Px,    Div, Py};

      // Infinity + P = P.
      rsd_pkg::CopyX:          line = {T,     Px,    Add, Zero};
      rsd_pkg::CopyY:          line = {Q,     Py,    Add, Zero};

      // XPA starts here, so that it uses the units in the same order as a doubling.
      rsd_pkg::DummySquare:    line = {T,     Qx,    Mul, Qx};
      rsd_pkg::DummyTwice:     line = {U,     T,     Add, T};
      rsd_pkg::DummyThrice:    line = {U,     U,     Add, T};

      // Q + P: slope = (Py - Qy) / (Px - Qx), then t = slope^2 - Px.
      rsd_pkg::ChordRise:      line = {U,     Py,    Sub, Qy};
      rsd_pkg::ChordRun:       line = {T,     Px,    Sub, Qx};
      rsd_pkg::ChordSlope:     line = {Slope, U,     Div, T};
      rsd_pkg::ChordSquare:    line = {T,     Slope, Mul, Slope};
      rsd_pkg::ChordLessX:     line = {T,     T,     Sub, Px};

      // Only if Px = Qx. A zero has three forms, and the divider knows them all: is Py - Qy one?
      rsd_pkg::CompareY:       line = {Slope, T,     Div, U};

      // 2Q: slope = (3 Qx^2 + a) / (2 Qy), then t = slope^2 - Qx.
      rsd_pkg::TangentSquareX: line = {T,     Qx,    Mul, Qx};
      rsd_pkg::TangentTwice:   line = {U,     T,     Add, T};
      rsd_pkg::TangentThrice:  line = {U,     U,     Add, T};
      rsd_pkg::TangentRise:    line = {U,     U,     Add, A};
      rsd_pkg::TangentRun:     line = {T,     Qy,    Add, Qy};
      rsd_pkg::TangentSlope:   line = {Slope, U,     Div, T};
      rsd_pkg::TangentSquare:  line = {T,     Slope, Mul, Slope};
      rsd_pkg::TangentLessX:   line = {T,     T,     Sub, Qx};

      // Both end alike: x = t - Qx, and the new Q is (x, slope * (Qx - x) - Qy).
      rsd_pkg::NewX:           line = {T,     T,     Sub, Qx};
      rsd_pkg::NewRun:         line = {U,     Qx,    Sub, T};
      rsd_pkg::NewRise:        line = {U,     Slope, Mul, U};
      rsd_pkg::NewY:           line = {Q,     U,     Sub, Qy};

      default:                 line = {T,     Zero,  Add, Zero};
    endcase
  end

  assign destination_o = rsd_pkg::register_e'(line[13:10]);
  assign left_o        = rsd_pkg::register_e'(line[9:6]);
  assign function_o    = rsd_pkg::function_e'(line[5:4]);
  assign right_o       = rsd_pkg::register_e'(line[3:0]);

endmodule
