/** The module that joins a core to its guard, its wiper and the interrupt. */
import { InputError } from '#base';
import type { Safeguards } from '#design';
import { escaped } from '#design/own';
import type { Sources } from '#sim';
import { GUARD_PORTS, type MappedPort, type RegisterMap } from './register-map';
import { awaitedPorts, wipeTable, type Wipe } from './wipe';
import type { Interior } from './wrapped';
import { declare, list, parameterList } from './wrappers';

const GUARD_FOLDER = 'export/guard/';
const PORT_DECLARATION = /^\s*(?:input|output)\s+logic\s*(?:\[.*?\])?\s*(\w+)/gm;
const INSTANCE = /^\s*(\w+) (?:#\(|u_\w+ \()/gm;

/** The modules of the guard's folder that this text needs, by name. */
function modulesUsedBy(text: string, sources: Sources): Sources {
  const used = [...text.matchAll(INSTANCE)].flatMap(([, module]) => {
    const source = sources[`${GUARD_FOLDER}${module}.sv`];
    return source ? [...Object.entries(modulesUsedBy(source, sources)), [module, source]] : [];
  });
  return Object.fromEntries(used);
}

const isInput = ({ vector }: MappedPort): boolean => vector !== 'outputs';
const stemOf = ({ name }: MappedPort): string => name.replace(/_[io]$/, '');
/** The guard's port that faces this one of the core. */
const facing = (port: MappedPort): string => `core_${stemOf(port)}_${isInput(port) ? 'o' : 'i'}`;
const net = (prefix: string, { name }: MappedPort): string => escaped(`${prefix}_${name}`);
const nets = (prefix: string, ports: readonly MappedPort[]): string =>
  ports
    .map(
      (port) => `  logic ${port.width > 1 ? `[${port.width - 1}:0] ` : ''}${net(prefix, port)};\n`,
    )
    .join('');
const connect = (port: string, to: string): string => `.${escaped(port)}(${to})`;

function guardInstance(
  { module, parameters }: Safeguards['guard'],
  pins: readonly string[],
  map: RegisterMap,
  core: RegisterMap,
): string {
  const connections = pins.map((pin) => {
    const own = { clk_i: 'clk_i', rst_ni: 'guard_rst_n', occupied_o: 'occupied' }[pin];
    const inner = core.ports.find((port) => facing(port) === pin);
    if (own || inner) return connect(pin, own ?? net(isInput(inner!) ? 'guard' : 'core', inner!));
    if (map.ports.some(({ name }) => name === pin)) return `.${pin}`;
    if (pin in GUARD_PORTS) return connect(pin, "1'b0");
    throw new InputError(
      `Nothing is exported: the guard needs the core's port ${pin}, which this RTL does not have.`,
    );
  });
  return `
  // In reset throughout a clear, so that it lets nothing in or out, and starts afresh.
  logic guard_rst_n;
  assign guard_rst_n = rst_ni && !wiping_o;

  /* verilator lint_off UNUSEDSIGNAL */  // only the proof may need it
  logic occupied;
  /* verilator lint_on UNUSEDSIGNAL */

  ${module} #(
${list(parameterList(parameters), '    ')}
  ) u_guard (
${list(connections, '    ')}
  );
`;
}

function blankingProperty(outputs: readonly MappedPort[]): string {
  const data = outputs.filter(({ width }) => width > 1).map(({ name }) => escaped(name));
  return `
\`ifdef FORMAL
  // Whatever the core does, none of its data leaves during a k*P or a clear.
  always_comb begin
    if (occupied || wiping_o) assert ({${data.join(', ')}} == '0);
    if (occupied || wiping_o) assert (!done_o && !infinity_o);
  end
\`endif
`;
}

/** `<stem>_guarded` and all that it needs besides the core, by name. */
export function guardedModules(
  { stem, top, clocking, map: core }: Interior,
  map: RegisterMap,
  wipe: Wipe,
  safeguards: Safeguards | undefined,
  sources: Sources,
): Sources {
  const [name, tableName] = [`${stem}_guarded`, `${stem}_wipe_table`];
  const [inputs, outputs] = [
    core.ports.filter(isInput),
    core.ports.filter((port) => !isInput(port)),
  ];
  const guardText = safeguards ? sources[`${GUARD_FOLDER}${safeguards.guard.module}.sv`] : '';
  const pins = [...guardText.matchAll(PORT_DECLARATION)].map(([, pin]) => pin);
  const isGuarded = (port: MappedPort): boolean => pins.includes(facing(port));
  const table = wipeTable(tableName, wipe, inputs);

  const declarations = [
    ...['clk_i', 'rst_ni'].map((port) => declare('input', 1, port)),
    ...map.ports.map((port) => declare(isInput(port) ? 'input' : 'output', port.width, port.name)),
    ...['wiping_o', 'irq_o'].map((port) => declare('output', 1, port)),
  ];
  const tablePins = [
    '.step(wipe_step)',
    '.proceed(wipe_proceeds)',
    ...inputs.map((port) => connect(port.name, net('wipe', port))),
    ...awaitedPorts(wipe).map((port) => connect(port, escaped(`core_${port}`))),
  ];
  const { clock, reset } = clocking;
  const corePins = [
    ...(clock ? [connect(clock, 'clk_i')] : []),
    ...(reset ? [connect(reset.port, reset.level ? '!core_rst_n' : 'core_rst_n')] : []),
    ...inputs.map((port) => {
      const usual = isGuarded(port) ? net('guard', port) : escaped(port.name);
      return connect(port.name, `wiping_o ? ${net('wipe', port)} : ${usual}`);
    }),
    ...outputs.map((port) => connect(port.name, net('core', port))),
  ];
  const hidden = safeguards ? 'wiping_o || occupied || error_o' : 'wiping_o';
  const passed = outputs
    .filter((port) => !isGuarded(port))
    .map((port) => `  assign ${escaped(port.name)} = ${hidden} ? '0 : ${net('core', port)};\n`);
  const events = ['done_o', 'error_o', 'available_o'].filter((event) =>
    map.ports.some((port) => port.name === event),
  );

  const text = `// ${top}, with ${safeguards ? 'its guard, ' : ''}a clear and an interrupt. DATASHEET.md says what they do.
module ${name} (
${list(declarations, '  ')}
);
${nets('core', outputs)}${nets('guard', inputs.filter(isGuarded))}${nets('wipe', inputs)}
  logic [${table.steps.toString(2).length - 1}:0] wipe_step;
  logic wipe_proceeds, core_reset, core_rst_n;

  guard_wiper #(.Steps(${table.steps})) u_wiper (
    .clk_i, .rst_ni, .clear_i, .wiping_o,
    .core_reset_o(core_reset), .step_o(wipe_step), .proceed_i(wipe_proceeds)
  );

  ${tableName} u_table (
${list(tablePins, '    ')}
  );

  assign available_o = !wiping_o;
  assign core_rst_n  = rst_ni && !core_reset;
${safeguards ? guardInstance(safeguards.guard, pins, map, core) : ''}
  ${top} u_core (
${list(corePins, '    ')}
  );

${passed.join('')}${passed.length > 0 ? '\n' : ''}  guard_interrupt #(.Events(${events.length})) u_interrupt (
    .clk_i, .rst_ni, .irq_o,
    .events_i({${events.join(', ')}}), .enable_i(irq_enable_i), .acknowledge_i(irq_acknowledge_i)
  );
${safeguards ? blankingProperty(outputs) : ''}endmodule
`;
  return { ...modulesUsedBy(text, sources), [tableName]: table.text, [name]: text };
}
