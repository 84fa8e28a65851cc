// The datapath that the listings need.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
package ladder_program_pkg;

  localparam int FieldBits = 113;
  localparam int KeyBits = 113;
  localparam int FactorBits = 0;
  localparam int BlindingWord = 0;
  localparam int OperandBits = 2;
  localparam int Constants = 0;
  localparam int Registers = 11;
  localparam int Squarers = 1;
  localparam int Multipliers = 1;
  localparam int Adders = 1;
  localparam int Cascade = 1;
  localparam int CascadeStride = 0;
  localparam int Flags = 2;
  localparam int Stored = 14;
  localparam int Results = 3;
  localparam int SourceBits = 5;
  localparam int MaxWays = 10;
  localparam int SelectBits = 4;
  localparam int CountBits = 1;
  localparam int AddressBits = 8;
  localparam int RepeatBits = 6;
  localparam int RowBits = MaxWays * SourceBits;

  localparam logic [AddressBits-1:0] StartEntry = 2;
  localparam logic [AddressBits-1:0] SetupEntry = 4;
  localparam logic [AddressBits-1:0] InvertEntry = 119;
  localparam logic [AddressBits-1:0] SwapEntry = 0;

  // What a multiplexer can be wired to, in the order of the datapath.
  typedef enum logic [SourceBits-1:0] {
    X, Y, B, R0,
    R1, R2, R3, R4,
    R5, R6, R7, R8,
    R9, R10, Square0, Product0,
    Sum0, Zero, One, None
  } source_e;
  localparam logic [SourceBits-1:0] ResultX = R2;
  localparam logic [SourceBits-1:0] ResultY = R0;

  // The wires: a row for each multiplexer, with its way 0 on the right.

  localparam logic [1*RowBits-1:0] SquarerWires = {
    {R10, R8, X, R9, R6, R4, R1, R3, R0, R2}  // squarer[0]
  };

  localparam logic [1*RowBits-1:0] MultiplierAWires = {
    {None, R10, R7, R1, R8, B, R4, X, R0, R2}  // multiplier_a[0]
  };

  localparam logic [1*RowBits-1:0] MultiplierBWires = {
    {None, None, None, None, R10, R9, R7, R6, R3, R1}  // multiplier_b[0]
  };

  localparam logic [1*RowBits-1:0] AdderAWires = {
    {None, None, None, None, Zero, X, R2, R0, R8, R5}  // adder_a[0]
  };

  localparam logic [1*RowBits-1:0] AdderBWires = {
    {None, None, None, None, None, None, None, R3, Y, Product0}  // adder_b[0]
  };

  localparam logic [1*RowBits-1:0] TesterWires = {
    {None, None, None, None, None, None, None, None, R1, R3}
  };

  localparam logic [1*RowBits-1:0] CascadeWires = {
    {None, None, None, None, None, None, None, None, None, Zero}
  };

  localparam logic [11*RowBits-1:0] StoreWires = {
    {None, None, None, None, None, None, None, None, Product0, Square0},  // R10
    {None, None, None, None, None, None, None, Product0, Square0, Sum0},  // R9
    {None, None, None, None, None, None, None, None, Sum0, Product0},  // R8
    {None, None, None, None, None, None, None, None, Product0, Square0},  // R7
    {None, None, None, None, None, None, None, None, Sum0, Square0},  // R6
    {None, None, None, None, None, None, None, None, Sum0, Square0},  // R5
    {None, None, None, None, None, None, None, None, Sum0, Square0},  // R4
    {None, None, None, None, None, None, None, None, One, Product0},  // R3
    {None, None, None, None, None, None, None, Square0, X, Sum0},  // R2
    {None, None, None, None, None, None, None, None, Zero, Square0},  // R1
    {None, None, None, None, None, None, None, None, One, Sum0}  // R0
  };

  typedef enum logic [SelectBits-1:0] {
    Never, OnBit, OnSwap, OnMask,
    OnFlag0, OnFlag1
  } condition_e;

  // A field for each multiplexer.
  typedef struct packed {
    logic [10:0][SelectBits-1:0] store;
    logic [SelectBits-1:0] cascade;
    logic [SelectBits-1:0] tester;
    logic [0:0][SelectBits-1:0] adder_b;
    logic [0:0][SelectBits-1:0] adder_a;
    logic [0:0][SelectBits-1:0] multiplier_b;
    logic [0:0][SelectBits-1:0] multiplier_a;
    logic [0:0][SelectBits-1:0] squarer;
  } selects_t;

  // A multiplexer takes its way from if_set while its condition holds, else from if_clear.
  typedef struct packed {
    logic [Flags-1:0] tests;
    logic [Multipliers-1:0] multiplies;
    logic [Registers-1:0] writes;
    selects_t condition;
    selects_t if_set;
    selects_t if_clear;
  } datapath_t;

endpackage
