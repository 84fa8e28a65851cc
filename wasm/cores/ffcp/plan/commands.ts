/** From the host's listing to a list of single field operations. */
import {
  additionChain,
  formatExpression,
  formatName,
  formatPower,
  ListingError,
  type Expression,
  type Section,
  type SourceLine,
  type Statement,
} from '#microcode';
import { INPUT_VARIABLES, SCRATCH, VARIABLES, type Opcode } from './bus';

export interface Origin {
  readonly source: SourceLine;
  /** The formula, for the reader. */
  readonly label: string;
  readonly inversion?: boolean;
}

export type FieldCommand = Origin & { readonly target: string } & (
    | { readonly kind: Opcode; readonly operands: readonly string[]; readonly times: number }
    | { readonly kind: 'constant'; readonly value: number }
    | { readonly kind: 'test'; readonly operands: readonly [string] }
  );

const FLAGS = ['infinite', 'negated'];
const NAMES = VARIABLES.filter((name) => name !== SCRATCH);

/** A repeated command can only work in place, so the first squaring is a command of its own. */
function squarings(target: string, of: string, times: number, origin: Origin): FieldCommand[] {
  const first: FieldCommand = { ...origin, kind: 'sqr', target, operands: [of], times: 1 };
  return times === 1 ? [first] : [first, { ...first, operands: [target], times: times - 1 }];
}

/** Itoh-Tsujii: `target` climbs through of^(2^n − 1), up to n = bits − 1, and is then squared. */
function inversion(target: string, of: string, bits: number, source: SourceLine): FieldCommand[] {
  const about = (name: string, formula: string): Origin => {
    return { source, inversion: true, label: `${formatName(name)} = ${formula}` };
  };
  const links = additionChain(bits - 1).flatMap(({ from, by }): FieldCommand[] => {
    const reached = from === 1 ? of : target;
    const factor = by === 1 ? of : target;
    const product = about(target, `${SCRATCH}·${formatName(factor)}`);
    return [
      ...squarings(SCRATCH, reached, by, about(SCRATCH, formatName(reached) + formatPower(by))),
      { ...product, kind: 'mul', target, operands: [SCRATCH, factor], times: 1 },
    ];
  });
  const last = links.length > 0 ? target : of;
  return [...links, ...squarings(target, last, 1, about(target, `${formatName(last)}^{2}`))];
}

function commandsOf({ target, expression, source }: Statement, bits: number): FieldCommand[] {
  const fail = (problem: string): never => {
    throw new ListingError(problem, source);
  };
  const known = (name: string): string =>
    NAMES.includes(name) ? name : fail(`Unknown name "${name}". Use ${NAMES.join(', ')}.`);
  const nameOf = (part: Expression): string =>
    part.kind === 'name'
      ? known(part.name)
      : fail('The coprocessor does one operation at a time, on names. Split this line.');
  const origin = { source, label: `${formatName(target)} = ${formatExpression(expression)}` };

  if (expression.kind === 'test') {
    if (!FLAGS.includes(target)) fail(`A test sets ${FLAGS.join(' or ')}, not "${target}".`);
    return [{ ...origin, kind: 'test', target, operands: [nameOf(expression.of)] }];
  }
  if (INPUT_VARIABLES.includes(known(target))) fail(`The input ${target} cannot be assigned to.`);
  switch (expression.kind) {
    case 'constant':
      return [{ ...origin, kind: 'constant', target, value: expression.value }];
    case 'add':
    case 'multiply': {
      const operands = [nameOf(expression.left), nameOf(expression.right)];
      const kind = expression.kind === 'add' ? 'add' : 'mul';
      return [{ ...origin, kind, target, operands, times: 1 }];
    }
    case 'square':
      if (expression.count) fail('The host has no counter for an exponent. Give a number.');
      return squarings(target, nameOf(expression.of), expression.shift, origin);
    case 'inverse':
      if (nameOf(expression.of) === target) fail('An inverse needs a name of its own.');
      return inversion(target, nameOf(expression.of), bits, source);
    default:
      return [{ ...origin, kind: 'copy', target, operands: [nameOf(expression)], times: 1 }];
  }
}

export function fieldCommands(section: Section, bits: number): FieldCommand[] {
  return section.statements.flatMap((statement) => commandsOf(statement, bits));
}
