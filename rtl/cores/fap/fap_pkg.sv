// Types and constants of the parallel normal-basis accelerator.
//
// Bit i of a field element is the coefficient of beta^(2^i). Squaring therefore rotates towards
// the top bit, and the element 1 is all ones.
package fap_pkg;

  // How several processors share the work: values of the parameter Split.
  localparam int SplitNone = 0;  // each has a scalar of its own
  localparam int SplitCyclic = 1;  // they take the non-zero digits of one scalar in turn
  localparam int SplitWindow = 2;  // each takes a fixed range of digits of one scalar

  // address_i is {processor, word}. This processor number writes to all of them.
  localparam logic [2:0] AllProcessors = 3'd7;

  // This one stands for the units that all share. Its first six words are fap_point_table's, and
  // the last two start basis_converter.
  localparam logic [2:0] SharedUnits = 3'd6;
  localparam logic [2:0] ToNormal = 3'd6;
  localparam logic [2:0] ToPolynomial = 3'd7;

  typedef enum logic [2:0] {
    WordScalar,  // write: k
    WordX,  // write: x of the base point; read: x of the result
    WordY,  // write: y of the base point; read: y of the result
    WordCurveA,  // write: the curve's a
    WordCurveB,  // write: the curve's b
    WordInfinity,  // write, with any data: the base point is at infinity, until x is written
    WordFactorA,  // write: the first factor of a field product; read: the product
    WordFactorB  // write: the second factor
  } word_e;

  // Each routine but Idle is the section of the same name in one of the listings.
  typedef enum logic [3:0] {
    Idle,
    Start,
    Step,
    Recover,
    Negate,
    First,
    Add,
    Double,
    Frobenius,
    Invert,
    Affine,
    Take,
    Compare,
    Tangent,
    Chord
  } routine_e;

  // What a micro-instruction does with the two words that it reads, besides adding and rotating.
  typedef enum logic [2:0] {
    NoAction,
    TestFirst,
    TestSecond,
    Multiply0 = 3'd4,
    Multiply1,
    Multiply2,
    Multiply3
  } action_e;

  // What a micro-instruction writes to the storage.
  typedef enum logic [3:0] {
    NoWrite,
    FromAdder,
    FromSquarer,
    FromZero,
    FromOne,
    FromProduct0 = 4'd8,
    FromProduct1,
    FromProduct2,
    FromProduct3
  } source_e;

  // A micro-instruction. The numbers have room for any program, and the sequencer keeps only the
  // bits that this one needs.
  typedef struct packed {
    logic        last;          // of its routine
    logic [15:0] idle;          // the cycles without work that follow it
    action_e     action;
    logic [7:0]  a;             // the two words to read,
    logic [7:0]  b;
    logic [7:0]  a_if_set;      // or these, if the controller's choice flag is set
    logic [7:0]  b_if_set;
    logic        shift_by_gap;  // the squarer takes its count from the controller,
    logic [7:0]  shift;         // or else from here
    source_e     source;
    logic [7:0]  destination;
  } word_t;

endpackage
