// What the parts of the prime-field core say to each other.
//
// A number is cut into Segments words and travels a word a cycle, the lowest first. A tag travels
// beside each word and says what is to be done with it, so no unit needs to know of another.
package prime_pkg;

  // ---- The host's view ----

  typedef enum logic [2:0] {OpKp, OpMul, OpInv, OpVerify, OpX25519} operation_e;

  // The first registers. The host writes the first six, and reads the last two.
  typedef enum logic [2:0] {
    AddressK, AddressX, AddressY, AddressHash, AddressR, AddressS, AddressResultX, AddressResultY
  } address_e;

  // ---- The program ----

  typedef enum logic [3:0] {
    Idle, Setup, Check, Scalars, Step, Inversion, Conversion, Product, Verdict
  } phase_e;

  typedef enum logic [3:0] {
    Wait,
    Stop,
    Require,    // stops unless the flag is set
    NextBit,    // takes the next bit of a and of b; a loop comes back to here
    Multiply,   // target = a * b / R
    Add,
    Subtract,
    Select,     // target = flag ? a : b. Both are read, so no address depends on the flag
    TestZero,   // flag = a == 0
    TestBelow   // flag = a < b
  } opcode_e;

  // The field's prime, or the order of the curve, which a signature's numbers are taken modulo.
  typedef enum logic {ModuloP, ModuloN} modulus_e;

  // The scanner sets the first three. The listings set the others, and may name ten more.
  typedef enum logic [3:0] {
    FlagBit, FlagSwap, FlagSecondBit, FlagOnCurve, FlagInfinity, FlagValid
  } flag_e;

  typedef struct packed {
    logic       is_constant;
    logic [5:0] index;
  } source_t;

  typedef struct packed {
    opcode_e    opcode;
    phase_e     phase;
    modulus_e   modulus;
    logic [1:0] unit;     // which multiplier
    source_t    a;
    source_t    b;
    logic [5:0] target;
    logic [3:0] flag;
    logic [9:0] cycles;   // until the next instruction; at least 2
    logic [7:0] repeats;  // the target is then squared so many times, each as soon as it is stored
    logic       loops;    // NextBit follows, unless the last bit has been taken
  } instruction_t;

  // ---- The tags ----

  // Beside a pair of operand words, on their way from the RAM to a unit.
  typedef struct packed {
    opcode_e    opcode;  // Wait where there are no words
    logic [2:0] word;
    modulus_e   modulus;
    logic [1:0] unit;
    logic [5:0] target;
    logic [3:0] flag;
  } operand_tag_t;

  // Beside a word of a result, on its way through the reducer to the RAM.
  typedef struct packed {
    logic       valid;
    logic [2:0] word;
    modulus_e   modulus;
    logic [5:0] target;
    logic       may_exceed;  // the result lies in [0, 2m). Otherwise it lies in (-m, m)
  } result_tag_t;

  // ---- Inside a multiplier ----

  typedef enum logic [1:0] {NoPass, PassProduct, PassQuotient, PassSum} pass_e;

  // One cycle of a product: word i of one factor times word j of the other, in column i + j.
  typedef struct packed {
    pass_e      pass;
    logic       multiplies;    // not in a pause, nor in a last column, which has only its carry
    logic [2:0] i;
    logic [2:0] j;
    logic [3:0] column;
    logic       opens_column;  // the accumulator keeps only its carry,
    logic       opens_pass;    // or nothing
    logic       closes_column; // its lowest word is final
    logic       sends;         // the result can leave, a word a cycle, without catching up
  } step_t;

endpackage
