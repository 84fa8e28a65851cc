/** What the listing and the drivers call the constants of ffcp_pkg. */

export const ADDRESS = {
  a: 'ffcp_pkg::OperandA',
  b: 'ffcp_pkg::OperandB',
  command: 'ffcp_pkg::CommandPort',
  scalar: 'ffcp_pkg::Scalar',
  x: 'ffcp_pkg::PointX',
  y: 'ffcp_pkg::PointY',
  curveB: 'ffcp_pkg::CurveB',
};

export const OPCODE = {
  mul: 'ffcp_pkg::Multiply',
  add: 'ffcp_pkg::Add',
  sqr: 'ffcp_pkg::Square',
  copy: 'ffcp_pkg::Copy',
};
export type Opcode = keyof typeof OPCODE;

export const AS_IT_IS = 'ffcp_pkg::AsItIs';

/** By their place in the host's memory and in the register file. A listing cannot name `s′`. */
export const VARIABLES = 'X1 X2 Z1 Z2 s′ x y b Qx Qy Ny t u v w'.split(' ');
export const SCRATCH = 's′';
export const INPUT_VARIABLES = ['x', 'y', 'b'];
export const LADDER_VARIABLES = ['X1', 'X2', 'Z1', 'Z2'];
export const RESULT_VARIABLES = ['Qx', 'Qy', 'Ny'];
