// The sizes that follow from the curve and the listings.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
package prime_program_pkg;

  localparam int Clamps = 0;
  localparam int Steps = 44;
  localparam int StepBits = 6;
  localparam int ProductCycles = 56;
  localparam int RegisterBits = 5;
  localparam int ConstantBits = 4;
  localparam int AddressBits = 9;

  localparam logic [AddressBits-1:0] EntryKp = 1;
  localparam logic [AddressBits-1:0] EntryMul = 120;
  localparam logic [AddressBits-1:0] EntryInv = 123;
  localparam logic [AddressBits-1:0] EntryVerify = 152;
  localparam logic [AddressBits-1:0] EntryX25519 = 0;

endpackage
