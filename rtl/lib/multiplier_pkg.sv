// The shape of the multiplier; see polynomial_multiplier.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
package multiplier_pkg;

  function automatic int method();
    method = karatsuba_pkg::Simple;
  endfunction

  /* verilator lint_off UNUSEDPARAM */  // a bit-parallel multiplier has no steps
  localparam int Width = 23;
  localparam int Threshold = 1;
  localparam int Stages = 1;
  localparam int OperandCuts = 0;
  localparam int LeafCuts = 0;
  localparam int ProductCuts = 0;
  localparam int Segments = 5;
  localparam int Steps = 16;

  // One byte a step, the last step first: segment, load, shift, pattern.
  localparam logic [8*Steps+7:0] Program = {
    8'b000_1_1_011,  // step 16: 0, added at segment 0
    8'b001_1_0_101,  // step 15: 1, added at segment 1
    8'b010_0_1_011,  // step 14: 01, added at segment 1
    8'b000_0_0_011,  // step 13: 012, added at segment 2
    8'b001_0_1_101,  // step 12: 12, added at segment 2
    8'b010_1_0_101,  // step 11: 2, added at segment 3
    8'b000_0_0_101,  // step 10: 123, added at segment 3
    8'b100_0_1_011,  // step 9: 0123, added at segment 3
    8'b000_0_0_001,  // step 8: 01234, added at segment 4
    8'b001_0_0_011,  // step 7: 1234, added at segment 4
    8'b100_0_0_000,  // step 6: 234, stall
    8'b010_0_1_101,  // step 5: 23, added at segment 4
    8'b011_1_0_101,  // step 4: 3, added at segment 5
    8'b010_0_1_011,  // step 3: 234, added at segment 5
    8'b011_0_1_011,  // step 2: 34, added at segment 6
    8'b100_1_0_011,  // step 1: 4, added at segment 7
    8'b000_0_0_000  // step 0: nothing
  };
  /* verilator lint_on UNUSEDPARAM */

endpackage
