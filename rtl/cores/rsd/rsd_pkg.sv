// Types and constants of the redundant-signed-digit (RSD) processor.
//
// A number of N signed digits travels as one bus of 2N bits, {plus, minus}, and stands for the
// integer plus - minus. Digit i is +1 (10), -1 (01) or 0 (00). Swapping the halves negates it.
// Inside the multiplier and the divider a zero may also be 11; it never leaves them in that form.
package rsd_pkg;

  // Where write_i stores data_i. The program's 16 words start at WriteProgram.
  typedef enum logic [4:0] {
    WriteX, WriteY, WriteCurveA, WriteScalar, WriteOperation, WriteProgram = 5'd16
  } write_address_e;

  // What read_i converts: a coordinate of Q, or the result of a field operation.
  typedef enum logic [1:0] {ReadX, ReadY, ReadValue} read_address_e;

  // What start_i starts.
  typedef enum logic [2:0] {OpKp, OpAdd, OpSub, OpMul, OpDiv} operation_e;

  // The high byte of an instruction.
  typedef enum logic [7:0] {Nop, Ini, Cmp, Jmp, Wpa, Wpd, Fin, Xpa, Xpd} opcode_e;

  typedef enum logic [1:0] {Add, Subtract, Multiply, Divide} function_e;

  // RegQ is only a destination: Qy takes the result and Qx takes t, so Q is never half-written.
  typedef enum logic [3:0] {
    Zero, RegPx, RegPy, RegA, RegQx, RegQy, RegSlope, RegT, RegU, RegQ
  } register_e;

  // The lines of rsd_formulas. Unless rsd_sequencer says otherwise, each leads to the next.
  typedef enum logic [4:0] {
    Idle, FieldAdd, FieldSub, FieldMul, FieldDiv,
    CopyX, CopyY,
    DummySquare, DummyTwice, DummyThrice,
    ChordRise, ChordRun, ChordSlope, ChordSquare, ChordLessX, CompareY,
    TangentSquareX, TangentTwice, TangentThrice, TangentRise, TangentRun, TangentSlope,
    TangentSquare, TangentLessX,
    NewX, NewRun, NewRise, NewY
  } step_e;

  // The NIST primes, in plain binary: rsd_modular_adder relies on their 32 leading ones.
  function automatic logic [255:0] nist_prime(input int bits);
    case (bits)
      192:     nist_prime = 256'hffffffff_ffffffff_ffffffff_fffffffe_ffffffff_ffffffff;
      224:     nist_prime = 256'hffffffff_ffffffff_ffffffff_ffffffff_00000000_00000000_00000001;
      default: nist_prime = {128'hffffffff_00000001_00000000_00000000,
                             128'h00000000_ffffffff_ffffffff_ffffffff};
    endcase
  endfunction

  // The cycles through rsd_karatsuba: two for each halving, and one for the 4-digit leaves.
  function automatic int karatsuba_latency(input int digits);
    karatsuba_latency = 2 * $clog2(digits / 4) + 1;
  endfunction

  // A number modulo 4, from its two lowest digits.
  function automatic logic [1:0] modulo_4(input logic [1:0] plus, input logic [1:0] minus);
    modulo_4 = plus ^ minus ^ {minus[0] & ~plus[0], 1'b0};
  endfunction

endpackage
