/** The codes of ffcp_pkg.sv and ffcp_host.sv. */

export const VARIANTS = ['basic', 'extended', 'ckm-only'] as const;
export type Variant = (typeof VARIANTS)[number];

export const ADDRESS = { a: 0, b: 1, command: 2, scalar: 4, x: 5, y: 6, curveB: 7 } as const;

export const OPCODES = ['mul', 'add', 'sqr', 'copy'] as const;
export type Opcode = (typeof OPCODES)[number];

/** As a source, the operand register as it is; as a destination, a register that nothing reads. */
export const AS_IT_IS = 15;

export const ACTIONS = [
  'sendA',
  'sendB',
  'sendConstant',
  'receive',
  'command',
  'testInfinite',
  'testNegated',
  'nextBit',
  'stop',
] as const;
export type Action = (typeof ACTIONS)[number];

/** By their place in the host's memory and in the register file. A listing cannot name `s′`. */
export const VARIABLES = 'X1 X2 Z1 Z2 s′ x y b Qx Qy Ny t u v w'.split(' ');
export const SCRATCH = 's′';
export const INPUT_VARIABLES = ['x', 'y', 'b'];
export const LADDER_VARIABLES = ['X1', 'X2', 'Z1', 'Z2'];
export const RESULT_VARIABLES = ['Qx', 'Qy', 'Ny'];
