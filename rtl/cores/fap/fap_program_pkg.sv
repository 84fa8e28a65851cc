// The sizes that the listings need.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
package fap_program_pkg;

  localparam int PcBits = 7;
  localparam int IdleBits = 3;
  localparam int ShiftBits = 5;
  localparam int AddressBits = 5;
  localparam int StorageWords = 16;

  localparam logic [AddressBits-1:0] AddressResultX = 0;
  localparam logic [AddressBits-1:0] AddressResultY = 1;
  localparam logic [AddressBits-1:0] AddressBaseX = 2;
  localparam logic [AddressBits-1:0] AddressBaseY = 3;
  localparam logic [AddressBits-1:0] AddressCurveA = 4;
  localparam logic [AddressBits-1:0] AddressCurveB = 5;

endpackage
