// The position of the highest set bit of value_i, as a tree of depth log(Width). Combinational.
// index_o is 0 if no bit is set.
module leading_one #(
  parameter int Width = 164,
  // At least $clog2(Width).
  parameter int IndexBits = $clog2(Width)
) (
  input  logic [Width-1:0]     value_i,
  output logic                 any_o,
  output logic [IndexBits-1:0] index_o
);

  if (Width < 1 || IndexBits < $clog2(Width)) begin : gen_bad_width
    $error("leading_one: IndexBits must be able to index Width bits");
  end

  if (Width <= 8) begin : gen_leaf
    assign any_o = |value_i;
    always_comb begin
      index_o = '0;
      for (int i = 1; i < Width; i++) begin
        if (value_i[i]) index_o = IndexBits'(i);
      end
    end
  end else begin : gen_split
    // The low part is a power of two wide, so its width is added to an index by setting one bit.
    localparam int Low = 2 ** ($clog2(Width) - 1);

    logic any_low, any_high;
    logic [IndexBits-1:0] index_low, index_high;

    leading_one #(.Width(Low), .IndexBits(IndexBits)) u_low (
      .value_i(value_i[Low-1:0]),
      .any_o  (any_low),
      .index_o(index_low)
    );
    leading_one #(.Width(Width - Low), .IndexBits(IndexBits)) u_high (
      .value_i(value_i[Width-1:Low]),
      .any_o  (any_high),
      .index_o(index_high)
    );

    assign any_o   = any_low || any_high;
    assign index_o = any_high ? index_high | IndexBits'(Low) : index_low;
  end

endmodule
