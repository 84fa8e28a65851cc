// The ways to build a polynomial multiplier: the values of its `Method` parameter.
package karatsuba_pkg;

  /* verilator lint_off UNUSEDPARAM */  // not every core that is linted beside it multiplies so
  localparam int Simple     = 0;  // halve the operands, down to schoolbook leaves
  localparam int Binary     = 1;  // split at a power of two, down to schoolbook leaves
  localparam int General    = 2;  // one general Karatsuba leaf, whatever the width
  localparam int Hybrid     = 3;  // halve the operands, down to general Karatsuba leaves
  localparam int Schoolbook = 4;  // one schoolbook leaf, whatever the width
  /* verilator lint_on UNUSEDPARAM */

endpackage
