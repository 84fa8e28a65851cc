// power = a^(2^(Times·count)) mod Poly, for a count from 1 to Length; any other count gives 0.
// A chain of squarers (Times = 1) or quads (Times = 2) with a tap behind each. Combinational.
module square_cascade #(
  parameter int         M      = 5,
  parameter logic [M:0] Poly   = 6'b100101,
  parameter int         Length = 2,          // at least 1
  parameter int         Times  = 1
) (
  input  logic [                 M-1:0] a_i,
  input  logic [$clog2(Length + 1)-1:0] count_i,
  output logic [                 M-1:0] power_o
);

  localparam int CountWidth = $clog2(Length + 1);

  if (Length < 1) begin : gen_illegal
    $error("Length must be at least 1");
  end

  for (genvar n = 0; n <= Length; n++) begin : gen_tap
    logic [M-1:0] power;
    logic [M-1:0] chosen;  // the power that count_i asks for, if it is one of the first n

    if (n == 0) begin : gen_operand
      assign power  = a_i;
      assign chosen = '0;
    end else begin : gen_link
      field_square #(.M(M), .Poly(Poly), .Times(Times)) u_square (
        .a_i(gen_tap[n-1].power), .square_o(power)
      );
      assign chosen = gen_tap[n-1].chosen | (count_i == CountWidth'(n) ? power : '0);
    end
  end

  assign power_o = gen_tap[Length].chosen;

endmodule
