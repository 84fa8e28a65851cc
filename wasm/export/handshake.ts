/** The adapter that gives a module on parallel ports the protocol of our own cores. */
import { curveLiterals, flagLiteral, type Handshake, type Safeguards } from '#design';
import { instanceOf, operandRoles, pinOf, resultRoles, type OwnPort, type Role } from '#design/own';
import type { Curve } from '#math';
import { portNamed, type RegisterMap } from './register-map';
import { declare, list } from './wrappers';

const PORT_NAMES: Partial<Record<Role, string>> = { result_x: 'x', result_y: 'y' };
/** As in the driver: a `done` that is still high from before may take so long to fall. */
const FALLING_EDGES = 4;

export const inputName = (role: Role): string => `${role}_i`;
export const outputName = (role: Role): string => `${PORT_NAMES[role] ?? role}_o`;

export const HANDSHAKE_PROTOCOL = [
  'Write the operands, and leave them as they are until the result is there.',
  'Raise start_i for one cycle.',
  'Wait for done_o, and read the result. It holds until the next start.',
];

export function handshakePorts(
  { does, ports }: Handshake,
  pins: readonly OwnPort[],
): (OwnPort & { role?: Role })[] {
  const port = (role: Role, direction: OwnPort['direction']): OwnPort & { role: Role } => ({
    ...{ role, direction, name: (direction === 'input' ? inputName : outputName)(role) },
    width: pins.find(({ name }) => name === ports[role])!.width,
  });
  return [
    { name: 'start_i', direction: 'input', width: 1, role: 'start' },
    ...operandRoles(does).map((role) => port(role, 'input')),
    { name: 'done_o', direction: 'output', width: 1, role: 'done' },
    ...resultRoles(does).map((role) => port(role, 'output')),
    ...(does === 'kp'
      ? [{ name: 'infinity_o', direction: 'output', width: 1, role: 'infinity' } as const]
      : []),
  ];
}

export function handshakeSafeguards(curve: Curve, map: RegisterMap): Safeguards {
  const [XInBits, YInBits, XOutBits, YOutBits] = ['x_i', 'y_i', 'x_o', 'y_o'].map(
    (name) => portNamed(map, name).width,
  );
  const IsPrime = flagLiteral(curve.field.kind === 'prime');
  return {
    curve,
    guard: {
      module: 'handshake_guard',
      parameters: { ...curveLiterals(curve), IsPrime, XInBits, YInBits, XOutBits, YOutBits },
    },
    area: curve.field.kind === 'prime' ? { lut6: 10, flipFlops: 4 } : { lut6: 7, flipFlops: 3 },
    secretPorts: ['k_i'],
    multiply(firmware) {
      for (const name of ['k', 'x', 'y']) firmware.write(`${name}_i`, name);
      firmware.strobe('start_i');
      firmware.waitForPoint();
      for (const name of ['x', 'y']) firmware.read(`${name}_o`, name);
    },
  };
}

const isOn = (net: string, written: string): string => (pinOf(written).level ? net : `!${net}`);

/** The statements that say when the result is on the module's port. */
function arrival({ ports, latency = 0 }: Handshake): string {
  if (!ports.done && latency === 0) return '  assign arrived = taken;';
  const limit = ports.done ? FALLING_EDGES : latency;
  const counter = `  logic [${limit.toString(2).length - 1}:0] age_q;  // the clock edges since the start was taken, up to ${limit}
  always_ff @(posedge clk_i) begin
    if (taken) age_q <= 1;
    else if (age_q != ${limit}) age_q <= age_q + 1'b1;
  end
`;
  if (!ports.done) return `${counter}\n  assign arrived = state_q == Waiting && age_q == ${limit};`;
  const done = isOn('done', ports.done);
  return `${counter}
  // The module may still be saying that the last operation is done.
  logic stale_q;
  always_ff @(posedge clk_i) stale_q <= ${done} && (state_q != Waiting || stale_q);

  assign arrived = ${done} && (taken ? !stale_q : state_q == Waiting && (!stale_q || age_q == ${limit}));`;
}

export function handshakeModule(
  name: string,
  inner: string,
  handshake: Handshake,
  pins: readonly OwnPort[],
): string {
  const { does, ports, oneshot } = handshake;
  const own = handshakePorts(handshake, pins);
  const results = own.filter(({ role }) => resultRoles(does).includes(role!));
  const flags = (['ready', 'done', 'infinity'] as const).filter((role) => ports[role]);
  const infinity = ports.infinity
    ? isOn('infinity', ports.infinity)
    : "result_x == '0 && result_y == '0";
  const instance = instanceOf({
    ...{ module: inner, name: 'u_core', parameters: {}, handshake, pins },
    nets: {
      reset: oneshot ? '!rst_ni || state_q == Preparing' : '!rst_ni',
      start: 'state_q == Offering',
      enable: 'state_q == Offering || state_q == Waiting',
      ...Object.fromEntries(operandRoles(does).map((role) => [role, inputName(role)])),
      ...Object.fromEntries([...flags, ...resultRoles(does)].map((role) => [role, role])),
    },
  });
  const declarations = [
    ...['clk_i', 'rst_ni'].map((port) => declare('input', 1, port)),
    ...own.map((port) => declare(port.direction, port.width, port.name)),
  ];
  const stores = [
    ...results.map((port) => `${port.name} <= ${port.role};`),
    ...(does === 'kp' ? [`infinity_o <= ${infinity};`] : []),
  ];
  return `// Starts ${inner} at a strobe, and keeps its result. DATASHEET.md gives the protocol.
module ${name} (
${list(declarations, '  ')}
);
  typedef enum logic [2:0] {Idle, Preparing, Offering, Waiting, Done} state_e;

  state_e state_q;
  logic ${['taken', 'arrived', ...flags].join(', ')};
${results.map(({ width, role }) => `  logic [${width - 1}:0] ${role};\n`).join('')}
${instance}

  assign taken = state_q == Offering${ports.ready ? ` && ${isOn('ready', ports.ready)}` : ''};

${arrival(handshake)}

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) state_q <= Idle;
    else if (arrived) state_q <= Done;
    else if (taken) state_q <= Waiting;
    else if (state_q == Preparing) state_q <= Offering;
    else if (start_i && (state_q == Idle || state_q == Done)) state_q <= Preparing;
  end

  always_ff @(posedge clk_i) begin
    if (arrived) begin
${stores.map((line) => `      ${line}\n`).join('')}    end
  end

  assign done_o = state_q == Done;
endmodule
`;
}
