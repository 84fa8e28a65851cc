// power = value^(2^count) in a normal basis, where a squaring is a rotation by one place.
// A combinational barrel rotator: each bit of count_i switches one level.
module normal_squarer #(
    parameter int Bits = 163,
    parameter int CountBits = 5
) (
    input  logic [     Bits-1:0] value_i,
    input  logic [CountBits-1:0] count_i,
    output logic [     Bits-1:0] power_o
);

  always_comb begin
    power_o = value_i;
    for (int level = 0; level < CountBits; level++) begin
      if (count_i[level]) begin
        power_o = (power_o << ((1 << level) % Bits)) | (power_o >> (Bits - (1 << level) % Bits));
      end
    end
  end

endmodule
