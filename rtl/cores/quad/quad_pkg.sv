// What the processor's modules and its generated program (quad_program_pkg) agree on.
package quad_pkg;

  // The operand that write_i stores.
  typedef enum logic [2:0] {AddressK, AddressX, AddressY, AddressB, AddressA} address_e;

  // Each state between Idle and Done runs one section of quad.ucode.
  typedef enum logic [3:0] {
    Idle, Clear, Copy, Double, Compare, Add, Recopy, Redouble, InvertZ, Convert, Invert, Done
  } state_e;

  // Banks A, B and C have two read ports each. A bank's controls, from the top, are
  // {read port 1's word, read port 0's word, write, which result, the word to write}.
  localparam int Banks = 3;
  localparam int Ports = 2 * Banks;
  localparam int BankBits = 8;

  // The terms that a sum can hold: term 3p + s is read port p squared s times, and then these.
  localparam int PortTerms = 3 * Ports;
  localparam int TermProduct = PortTerms;
  localparam int TermPower = PortTerms + 1;
  localparam int TermOne = PortTerms + 2;
  localparam int Terms = PortTerms + 3;

  // The sums: the multiplier's two operands, the cascade's operand, and the two results.
  localparam int SumA = 0;
  localparam int SumB = 1;
  localparam int SumCascade = 2;
  localparam int SumResult = 3;
  localparam int Sums = 5;

endpackage
