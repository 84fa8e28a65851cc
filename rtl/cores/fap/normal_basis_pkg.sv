// The Gaussian normal basis of GF(2^11).
// Generated for each design. The copy in rtl/ is only there for linters and editors.
package normal_basis_pkg;

  localparam int Bits = 11;
  localparam int Type = 2;

  // In polynomial basis: the field's polynomial, the generator beta, and the coefficients whose
  // parity is the top normal coordinate.
  localparam logic [Bits:0] Poly = 12'h805;
  localparam logic [Bits-1:0] Beta = 11'h2aa;
  localparam logic [Bits-1:0] TopCoordinateTerms = 11'h221;

  // The F-function, last row first: row i lists the bits of y that multiply bit i of x.
  // 22 stands for no bit.
  localparam logic [32*Bits*Type-1:0] Columns = {
    {32'd7, 32'd10},
    {32'd4, 32'd6},
    {32'd1, 32'd2},
    {32'd5, 32'd10},
    {32'd2, 32'd9},
    {32'd3, 32'd7},
    {32'd3, 32'd9},
    {32'd4, 32'd5},
    {32'd6, 32'd8},
    {32'd0, 32'd8},
    {32'd1, 32'd22}
  };

endpackage
