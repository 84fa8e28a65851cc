/** The two generated top modules: the core with its parameters fixed, and that behind AXI4-Lite. */
import { verilogLiteral, type Hardware } from '#design';
import { escaped } from '#design/own';
import { wordCount, type Clocking, type Port } from '#sim';
import { type MappedPort, type RegisterMap } from './register-map';

/** Name, direction and width, in the order of the register block's ports. */
const AXI_SIGNALS = [
  ['awaddr', 'input', 12],
  ['awvalid', 'input', 1],
  ['awready', 'output', 1],
  ['wdata', 'input', 32],
  ['wstrb', 'input', 4],
  ['wvalid', 'input', 1],
  ['wready', 'output', 1],
  ['bresp', 'output', 2],
  ['bvalid', 'output', 1],
  ['bready', 'input', 1],
  ['araddr', 'input', 12],
  ['arvalid', 'input', 1],
  ['arready', 'output', 1],
  ['rdata', 'output', 32],
  ['rresp', 'output', 2],
  ['rvalid', 'output', 1],
  ['rready', 'input', 1],
] as const;

export function declare(direction: string, width: number, name: string): string {
  return `${direction.padEnd(6)} logic ${(width > 1 ? `[${width - 1}:0]` : '').padEnd(8)} ${escaped(name)}`;
}

export const list = (items: readonly string[], indent: string): string =>
  items.map((item) => indent + item).join(',\n');

export function configuredModule(
  name: string,
  title: string,
  hardware: Hardware,
  ports: readonly Port[],
): string {
  const declarations = ports.map((port) => declare(port.direction, port.width, port.name));
  const parameters = Object.entries(hardware.parameters ?? {}).map(
    ([parameter, value]) =>
      `.${escaped(parameter)}(${typeof value === 'string' ? value : verilogLiteral(value)})`,
  );
  return `// ${title.replace(/\s+/g, ' ')}, with its parameters fixed. DATASHEET.md gives the protocol.
module ${name} (
${list(declarations, '  ')}
);
  ${hardware.top} ${parameters.length > 0 ? `#(\n${list(parameters, '    ')}\n  ) ` : ''}u_core (.*);
endmodule
`;
}

function zeroPadding({ vector, width, lowBit }: MappedPort): string[] {
  const spare = 32 * wordCount(width) - width;
  return vector === 'outputs' && spare > 0
    ? [`  assign outputs[${lowBit + width}+:${spare}] = '0;\n`]
    : [];
}

export function axiModule(
  name: string,
  configured: string,
  map: RegisterMap,
  { clock, reset }: Clocking,
): string {
  const declarations = [
    declare('input', 1, 's_axi_aclk'),
    declare('input', 1, 's_axi_aresetn'),
    ...AXI_SIGNALS.map(([signal, direction, width]) =>
      declare(direction, width, `s_axi_${signal}`),
    ),
  ];
  const clocking = ['.clk_i(s_axi_aclk)', '.rst_ni(s_axi_aresetn)'];
  const bus = AXI_SIGNALS.map(
    ([signal, direction]) => `.${signal}_${direction[0]}(s_axi_${signal})`,
  );
  const pins = [
    ...(clock ? [`.${escaped(clock)}(s_axi_aclk)`] : []),
    ...(reset ? [`.${escaped(reset.port)}(${reset.level ? '!' : ''}s_axi_aresetn)`] : []),
    ...map.ports.map(
      (port) => `.${escaped(port.name)}(${port.vector}[${port.lowBit}+:${port.width}])`,
    ),
  ];
  return `// ${configured} behind a 32-bit AXI4-Lite slave. DATASHEET.md gives the register map.
module ${name} (
${list(declarations, '  ')}
);
  // Each port is padded to whole words, and nothing reads the padding.
  // verilator lint_off UNUSEDSIGNAL
  logic [31:0] command;
  logic [${32 * map.inputWords - 1}:0] inputs;
  // verilator lint_on UNUSEDSIGNAL
  logic [${32 * map.outputWords - 1}:0] outputs;

  axi_lite_registers #(.InputWords(${map.inputWords}), .OutputWords(${map.outputWords})) u_registers (
${list([...clocking, ...bus, ".wipe_i(1'b0)", '.command_o(command)', '.inputs_o(inputs)', '.outputs_i(outputs)'], '    ')}
  );

  ${configured} u_core (
${list(pins, '    ')}
  );

${map.ports.flatMap(zeroPadding).join('')}endmodule
`;
}
