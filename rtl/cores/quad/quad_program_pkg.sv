// The datapath that quad.ucode needs.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
package quad_program_pkg;

  localparam int Banks = 3;
  localparam int PortTerms = 18;
  localparam int Terms = 21;
  localparam int Cascade = 14;
  localparam int SquaringsPerLink = 2;
  localparam int CountBits = 4;
  localparam int AddressBits = 6;
  localparam int RepeatBits = 1;

  localparam logic [AddressBits-1:0] ClearEntry = 1;
  localparam logic [AddressBits-1:0] CopyEntry = 2;
  localparam logic [AddressBits-1:0] DoubleEntry = 4;
  localparam logic [AddressBits-1:0] DoubleAnyAEntry = 8;
  localparam logic [AddressBits-1:0] CompareEntry = 13;
  localparam logic [AddressBits-1:0] AddEntry = 16;
  localparam logic [AddressBits-1:0] AddAnyAEntry = 21;
  localparam logic [AddressBits-1:0] InvertZEntry = 27;
  localparam logic [AddressBits-1:0] ConvertEntry = 40;
  localparam logic [AddressBits-1:0] InvertEntry = 42;

  localparam logic [32*Banks-1:0] BankWords = {
    32'd2,  // C
    32'd4,  // B
    32'd3  // A
  };

  // What a sum can hold, a bit for each. B1Squared is the square of port 1 of bank B.
  typedef enum logic [Terms-1:0] {
    A0 = 1 << 0, A0Squared = 1 << 1, A0Quad = 1 << 2, A1 = 1 << 3,
    A1Squared = 1 << 4, A1Quad = 1 << 5, B0 = 1 << 6, B0Squared = 1 << 7,
    B0Quad = 1 << 8, B1 = 1 << 9, B1Squared = 1 << 10, B1Quad = 1 << 11,
    C0 = 1 << 12, C0Squared = 1 << 13, C0Quad = 1 << 14, C1 = 1 << 15,
    C1Squared = 1 << 16, C1Quad = 1 << 17, Product = 1 << 18, Power = 1 << 19,
    One = 1 << 20
  } term_e;

  // The terms that each sum ever holds, and those of the read ports that any needs.
  localparam logic [Terms-1:0] WiredA = A0 | A0Squared | A0Quad | B0 | B0Quad | B1 | C0 | C0Squared | C0Quad | C1;
  localparam logic [Terms-1:0] WiredB = A0 | B0 | B0Squared | B1 | C0 | C0Squared | C1 | C1Squared;
  localparam logic [Terms-1:0] WiredBase = C0;
  localparam logic [Terms-1:0] WiredResult0 = A0 | A1 | B1 | C1 | Product | Power | One;
  localparam logic [Terms-1:0] WiredResult1 = A0 | A0Quad | B0 | B0Squared | B1 | C0Quad | Product;
  localparam logic [Terms-1:0] Needed = A0 | A0Squared | A0Quad | A1 | B0 | B0Squared | B0Quad | B1 | C0 | C0Squared | C0Quad | C1 | C1Squared;

  // The multiplier's two operands, the cascade's operand, and the two results.
  typedef struct packed {
    logic [Terms-1:0] result1;
    logic [Terms-1:0] result0;
    logic [Terms-1:0] base;
    logic [Terms-1:0] b;
    logic [Terms-1:0] a;
  } sums_t;

endpackage
