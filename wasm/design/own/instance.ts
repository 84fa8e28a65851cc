/** The instance of a module inside generated RTL. */
import { verilogLiteral } from '../compiled-files';
import type { Literal } from '../descriptor';
import { pinOf, type Handshake, type OwnPort, type Role } from './description';
import { escaped } from './keywords';

export interface Instance {
  readonly module: string;
  readonly name: string;
  readonly parameters: Readonly<Record<string, Literal>>;
  readonly handshake: Handshake;
  readonly pins: readonly OwnPort[];
  /** By role. Those of inputs are active high, and outputs come as the module has them. */
  readonly nets: Readonly<Partial<Record<Role, string>>>;
}

const inverse = (net: string): string =>
  /^!\w+$/.test(net) ? net.slice(1) : /^\w+$/.test(net) ? `!${net}` : `!(${net})`;

function netFor({ name, direction }: OwnPort, { handshake, nets }: Instance): string {
  const { ports, fixed } = handshake;
  if (name in fixed) return verilogLiteral(BigInt(`0x${fixed[name]}`));
  const all: Instance['nets'] = { clock: 'clk_i', accept: "1'b1", ...nets };
  // A module that starts by its reset has two roles on one port.
  const roles = (Object.keys(ports) as Role[]).filter((role) => pinOf(ports[role]!).port === name);
  const net = roles.flatMap((role) => all[role] ?? []).join(' || ');
  return net && direction === 'input' && pinOf(ports[roles[0]]!).level === 0 ? inverse(net) : net;
}

export function instanceOf(instance: Instance): string {
  const { module, name, parameters, pins } = instance;
  const list = (items: string[]): string =>
    `(\n${items.map((item) => `    ${item}`).join(',\n')}\n  )`;
  const settings = Object.entries(parameters).map(
    ([key, value]) => `.${escaped(key)}(${verilogLiteral(value)})`,
  );
  const connections = pins.map((pin) => `.${escaped(pin.name)}(${netFor(pin, instance)})`);
  return [
    '  /* verilator lint_off WIDTH */  // its ports may be wider than the field',
    '  /* verilator lint_off PINCONNECTEMPTY */',
    `  ${module} ${settings.length > 0 ? `#${list(settings)} ` : ''}${name} ${list(connections)};`,
    '  /* verilator lint_on PINCONNECTEMPTY */',
    '  /* verilator lint_on WIDTH */',
  ].join('\n');
}
