/** Takes a module's ports for what their names and widths suggest. */
import {
  operandRoles,
  resultRoles,
  type OwnOperation,
  type OwnPort,
  type Ports,
  type Role,
} from './description';
import type { Outline } from './outline';

export interface Guess {
  readonly ports: Ports;
  /** A clock enable stays on, and a clear beside the reset off. */
  readonly tied: Readonly<Record<string, string>>;
  /** The inputs and the roles for which nothing was found. */
  readonly unknown: readonly OwnPort[];
  readonly lacking: readonly Role[];
}

/** `I_Mult_v` has the words i, mult and v, and `inValid` in and valid. */
function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/_+/);
}

const has =
  (words: RegExp) =>
  (port: OwnPort): boolean =>
    wordsOf(port.name).some((word) => words.test(word));

const CLOCK = has(/^\w?(clk|clock)\w?$|^ck$/);
const RESET = has(/^(n|a|s|h|sys)?(rst|reset)(n|b|ni)?$|^n?res[nb]$/);
const CLEAR = has(/^(a|s)?(clr|clear)$/);
const VALID = has(/^[tio]?(valid|vld)$|^(v|val|dv|req|stb)$/);
const START = has(/^(start|go|load|ld|begin|init|trig|trigger|run|next)$/);
const ENABLE = has(/^(en|ena|enable|ce|clken)$/);
const READY = has(/^[tio]?(ready|rdy)$|^(ack|accept|idle)$/);
const DONE = has(/^(done|finish|finished|complete|completed|end)$/);
const ACKNOWLEDGE = has(/^ack$/);
const BUSY = has(/^(busy|running)$/);
const MODULUS = has(/^(poly|polynomial|mod|modulus|modulo|prime|irr|irreducible|f|p|q|m|n)$/);

const DATA_NAMES: Partial<Record<Role, RegExp>> = {
  k: /^(k|d|key|scalar|priv|private|secret|n|m)$/,
  x: /^(p|g|in|base)?x(p|g|in|\d)?$/,
  y: /^(p|g|in|base)?y(p|g|in|\d)?$/,
  curve_a: /^a$/,
  curve_b: /^b$/,
  result_x: /^(q|r|out|kp)?x(q|r|out|\d)?$/,
  result_y: /^(q|r|out|kp)?y(q|r|out|\d)?$/,
};

function isActiveLow({ name }: OwnPort): boolean {
  return wordsOf(name).some((word) =>
    /^(n|b|l|ni|no|bar)$|(rst|reset|res)(n|b|ni)$|^n(rst|reset|res)$/.test(word),
  );
}

class Guesser {
  readonly ports: Partial<Record<Role, string>> = {};
  readonly tied: Record<string, string> = {};
  private left: OwnPort[];

  constructor(private readonly outline: Outline) {
    this.left = [...outline.ports];
  }

  free(direction: OwnPort['direction'], isWide: boolean): OwnPort[] {
    return this.left.filter((port) => port.direction === direction && port.width > 1 === isWide);
  }

  take(
    role: Role,
    port: OwnPort | undefined,
    isLow = port?.width === 1 && isActiveLow(port),
  ): void {
    if (!port || this.ports[role]) return;
    this.ports[role] = (isLow ? '!' : '') + port.name;
    this.left = this.left.filter((each) => each !== port);
  }

  tie(port: OwnPort | undefined, isOn: boolean): void {
    if (!port) return;
    this.tied[port.name] = isOn === isActiveLow(port) ? '0' : '1';
    this.left = this.left.filter((each) => each !== port);
  }

  /** The only one that fits, for two would be a guess. */
  only(
    direction: OwnPort['direction'],
    isWide: boolean,
    fits: (port: OwnPort) => boolean,
  ): OwnPort | undefined {
    const found = this.free(direction, isWide).filter(fits);
    return found.length === 1 ? found[0] : undefined;
  }

  clocking(): void {
    const { edges } = this.outline;
    const input = (fits: (port: OwnPort) => boolean): OwnPort | undefined =>
      this.only('input', false, fits);
    const reset = input(RESET) ?? input(CLEAR);
    this.take(
      'reset',
      reset,
      reset && (reset.name in edges ? edges[reset.name] === 'falling' : isActiveLow(reset)),
    );
    this.take(
      'clock',
      input((port) => CLOCK(port) && !ENABLE(port)) ?? input(({ name }) => name in edges),
      false,
    );
  }

  handshake(): void {
    const [input, output] = (['input', 'output'] as const).map(
      (direction) => (fits: (port: OwnPort) => boolean) => this.only(direction, false, fits),
    );
    this.take('done', output(DONE) ?? output(VALID) ?? output(ACKNOWLEDGE));
    const valid = input(VALID);
    this.take('start', input(START) ?? valid);
    if (this.ports.done && this.ports.start === valid?.name) this.take('ready', output(READY));
    this.take('done', output(READY));
    this.take('done', output(BUSY), true);
    this.take('accept', input(READY));
    if (this.ports.done) this.take('start', input(ENABLE));
    this.tie(input(ENABLE), true);
    this.tie(input(CLEAR), false);
    // With nothing else to start it, the end of the reset does.
    if (this.ports.done && !this.ports.start && this.free('input', false).length === 0)
      this.ports.start = this.ports.reset;
  }

  /** The operands of a sum or a product may be exchanged, so their order is enough. */
  fieldOperands(does: OwnOperation, bits: number): void {
    const roles = operandRoles(does);
    const wide = (): OwnPort[] => this.free('input', true).filter(({ width }) => width >= bits);
    if (this.free('input', true).length > roles.length)
      this.take('modulus', this.only('input', true, MODULUS));
    const operands = wide();
    if (operands.length === roles.length)
      roles.forEach((role, index) => this.take(role, operands[index]));
    for (const role of roles)
      this.take(role, this.only('input', true, has(new RegExp(`^(op|in)?${role}(in)?$`))));
    const isResult = has(/^(c|p|r|y|z|res|result|prod|product|out|dout)$/);
    this.take(
      'result',
      this.only('output', true, ({ width }) => width >= bits) ??
        this.only('output', true, isResult),
    );
  }

  pointOperands(): void {
    for (const [role, name] of Object.entries(DATA_NAMES) as [Role, RegExp][])
      this.take(role, this.only(role.startsWith('result') ? 'output' : 'input', true, has(name)));
    this.take('modulus', this.only('input', true, MODULUS));
    this.take(
      'infinity',
      this.only('output', false, has(/^(inf|infinity|infinite|zero|neutral|identity)$/)),
    );
  }
}

export function guessPorts(outline: Outline, does: OwnOperation | undefined, bits: number): Guess {
  const guesser = new Guesser(outline);
  guesser.clocking();
  const { ports, tied } = guesser;
  if (!does) return { ports, tied, unknown: [], lacking: [] };
  if (ports.clock) guesser.handshake();
  if (does === 'kp') guesser.pointOperands();
  else guesser.fieldOperands(does, bits);
  return {
    ports: Object.fromEntries(Object.entries(ports).filter(([, port]) => port)),
    tied,
    unknown: [...guesser.free('input', false), ...guesser.free('input', true)],
    lacking: [...operandRoles(does), ...resultRoles(does)].filter((role) => !ports[role]),
  };
}
