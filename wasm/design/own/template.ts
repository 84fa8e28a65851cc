/** The folder that "New module" starts from: every port in place, and the arithmetic left to write. */
import { InputError, quote } from '#base';
import { bitLength } from '#math';
import type { Sources } from '#sim';
import { curveOf, type Settings } from '../parameters';
import { CORE_FILE, readField, readOperation, requireField, type FieldTexts } from './core-file';
import { coreFileOf } from './core-file-edits';
import { operandRoles, resultRoles, type OwnOperation, type Role } from './description';
import { fieldOf } from './parameters';

export interface TemplateChoices {
  readonly top: string;
  readonly does: string;
  readonly field: FieldTexts;
  readonly isClocked: boolean;
}

const LONGEST_TOP = 40;
const FORMULAS: Readonly<Record<OwnOperation, string>> = {
  add: 'result = a + b',
  sqr: 'result = a^2',
  mul: 'result = a * b',
  inv: 'result = 1 / a',
  kp: '(result_x, result_y) = k * (x, y), or (0, 0) for the point at infinity,',
};
const CONTROL_PORTS = { clock: 'clk', reset: '!rst_n', start: 'start', done: 'done' };

function constantsFor(does: OwnOperation, settings: Settings): string[] {
  const { kind, bits, modulus } = fieldOf({ field: settings });
  const constant = (name: string, value: bigint, remark: string): string =>
    `  localparam logic [${bits - 1}:0] ${name} = ${bits}'h${value.toString(16)};  // ${remark}`;
  const reduction =
    kind === 'binary'
      ? constant('Poly', modulus ^ (1n << BigInt(bits)), `what x^${bits} reduces to`)
      : constant('Prime', modulus, 'the modulus');
  if (does !== 'kp') return does === 'add' && kind === 'binary' ? [] : [reduction, ''];
  const { a, b } = curveOf(settings);
  return [
    reduction,
    constant('CurveA', a, "the curve's a"),
    constant('CurveB', b, 'and its b'),
    '',
  ];
}

function bodyFor(does: OwnOperation, isClocked: boolean): string[] {
  const standIns = { kp: ['x', 'y'], add: ['a & b'], mul: ['a & b'], sqr: ['a'], inv: ['a'] }[does];
  const assignments = resultRoles(does).map((role, index) => [role, standIns[index]]);
  if (!isClocked) {
    return [
      '  always_comb begin',
      '    // Replace this with your arithmetic.',
      ...assignments.map(([role, value]) => `    ${role} = ${value};`),
      '  end',
    ];
  }
  return [
    '  // start is high for one cycle, and the operands stay until you raise done.',
    '  always_ff @(posedge clk) begin',
    '    if (!rst_n) begin',
    "      done <= 1'b0;",
    '    end else if (start) begin',
    '      // Replace this with your arithmetic, in as many cycles as you like.',
    ...assignments.map(([role, value]) => `      ${role} <= ${value};`),
    "      done <= 1'b1;",
    '    end',
    '  end',
  ];
}

export function moduleTemplate({ top, field, isClocked, ...choices }: TemplateChoices): Sources {
  if (!/^[A-Za-z_]\w*$/.test(top) || top.length > LONGEST_TOP)
    throw new InputError(
      `A module's name is up to ${LONGEST_TOP} letters, digits and _, with no digit first. ${quote(top)} is not.`,
    );
  const does = readOperation(choices.does);
  const settings = readField(field);
  requireField(does, settings);
  const { kind, bits } = fieldOf({ field: settings });
  const widthOf = (role: Role): number =>
    role === 'k' ? Math.max(bits, bitLength(curveOf(settings).order ?? 0n)) : bits;
  const vector = (direction: string, role: Role): string =>
    `${direction} logic [${widthOf(role) - 1}:0] ${role}`;
  const ports = [
    ...(isClocked ? ['clk', 'rst_n', 'start'].map((name) => `input  logic ${name}`) : []),
    ...operandRoles(does).map((role) => vector('input ', role)),
    ...resultRoles(does).map((role) => vector('output', role)),
    ...(isClocked ? ['output logic done'] : []),
  ];
  const text = [
    `// ${FORMULAS[does]} in ${kind === 'binary' ? `GF(2^${bits})` : `a prime field of ${bits} bits`}.`,
    `module ${top} (`,
    ports.map((port) => `  ${port}`).join(',\n'),
    ');',
    '',
    ...constantsFor(does, settings),
    ...bodyFor(does, isClocked),
    '',
    'endmodule',
    '',
  ].join('\n');
  const data = [...operandRoles(does), ...resultRoles(does)].map((role) => [role, role]);
  const coreFile = coreFileOf({
    ...{ name: top, sources: [`${top}.sv`], does, ...field },
    ports: { ...(isClocked && CONTROL_PORTS), ...Object.fromEntries(data) },
  });
  return { [`${top}.sv`]: text, [CORE_FILE]: coreFile };
}
