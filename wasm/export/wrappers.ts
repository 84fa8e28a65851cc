/** The two generated top modules: the core with its parameters fixed, and that behind AXI4-Lite. */
import { verilogLiteral, type Hardware } from '#design';
import { escaped } from '#design/own';
import { wordCount, type Clocking, type Port } from '#sim';
import {
  addressText,
  FIRST_ADDRESS,
  IDENTITY_ADDRESS,
  type MappedPort,
  type RegisterMap,
} from './register-map';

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

export const parameterList = (parameters: Hardware['parameters'] = {}): string[] =>
  Object.entries(parameters).map(
    ([parameter, value]) =>
      `.${escaped(parameter)}(${typeof value === 'string' ? value : verilogLiteral(value)})`,
  );

export function configuredModule(
  name: string,
  title: string,
  hardware: Hardware,
  ports: readonly Port[],
): string {
  const declarations = ports.map((port) => declare(port.direction, port.width, port.name));
  const parameters = parameterList(hardware.parameters);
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

/** What an export has, and a core that is only to be routed has not. */
export interface Completion {
  /** Bit i is set if word i of the inputs is write-only. */
  readonly secretWords: bigint;
  readonly identity: readonly number[];
}

export const secretLiteral = ({ inputWords }: RegisterMap, { secretWords }: Completion): string =>
  `${inputWords}'b${secretWords.toString(2).padStart(inputWords, '0')}`;

function completionLogic({ outputWords }: RegisterMap, { identity }: Completion): string {
  const words = identity.toReversed().map((word) => `32'h${word.toString(16).padStart(8, '0')}`);
  const hex = (address: number): string => `12'h${addressText(address)}`;
  return `
  // The identity follows the core's outputs, and is also at the top of the address space.
  logic [11:0] read_address;
  assign read_address = s_axi_araddr < ${hex(IDENTITY_ADDRESS)} ? s_axi_araddr
                      : ${hex(FIRST_ADDRESS.outputs + 4 * outputWords)} + 12'(s_axi_araddr[3:0]);
  assign outputs[${32 * outputWords}+:${32 * identity.length}] = {${words.join(', ')}};

  // Every access is treated alike, whatever its privilege.
  logic wiping, unused_protection;
  assign unused_protection = ^{s_axi_awprot, s_axi_arprot};
`;
}

export function axiModule(
  name: string,
  inner: string,
  map: RegisterMap,
  { clock, reset }: Clocking,
  completion?: Completion,
): string {
  const ifComplete = (...items: string[]): string[] => (completion ? items : []);
  const declarations = [
    declare('input', 1, 's_axi_aclk'),
    declare('input', 1, 's_axi_aresetn'),
    ...AXI_SIGNALS.map(([signal, direction, width]) =>
      declare(direction, width, `s_axi_${signal}`),
    ),
    // Last, for an instance that connects by position.
    ...ifComplete(
      declare('input', 3, 's_axi_awprot'),
      declare('input', 3, 's_axi_arprot'),
      declare('output', 1, 'irq_o'),
    ),
  ];
  const outputWords = map.outputWords + (completion?.identity.length ?? 0);
  const parameters = [
    `.InputWords(${map.inputWords})`,
    `.OutputWords(${outputWords})`,
    ...(completion ? [`.SecretWords(${secretLiteral(map, completion)})`] : []),
  ];
  const registers = [
    '.clk_i(s_axi_aclk)',
    '.rst_ni(s_axi_aresetn)',
    ...AXI_SIGNALS.map(([signal, direction]) => {
      const net = completion && signal === 'araddr' ? 'read_address' : `s_axi_${signal}`;
      return `.${signal}_${direction[0]}(${net})`;
    }),
    `.wipe_i(${completion ? 'wiping' : "1'b0"})`,
    '.command_o(command)',
    '.inputs_o(inputs)',
    '.outputs_i(outputs)',
  ];
  const pins = [
    ...(clock ? [`.${escaped(clock)}(s_axi_aclk)`] : []),
    ...(reset ? [`.${escaped(reset.port)}(${reset.level ? '!' : ''}s_axi_aresetn)`] : []),
    ...map.ports.map(
      (port) => `.${escaped(port.name)}(${port.vector}[${port.lowBit}+:${port.width}])`,
    ),
    ...ifComplete('.wiping_o(wiping)', '.irq_o'),
  ];
  return `// ${inner} behind a 32-bit AXI4-Lite slave. DATASHEET.md gives the register map.
module ${name} (
${list(declarations, '  ')}
);
  // Each port is padded to whole words, and nothing reads the padding.
  // verilator lint_off UNUSEDSIGNAL
  logic [31:0] command;
  logic [${32 * map.inputWords - 1}:0] inputs;
  // verilator lint_on UNUSEDSIGNAL
  logic [${32 * outputWords - 1}:0] outputs;
${completion ? completionLogic(map, completion) : ''}
  axi_lite_registers #(${parameters.join(', ')}) u_registers (
${list(registers, '    ')}
  );

  ${inner} u_core (
${list(pins, '    ')}
  );

${map.ports.flatMap(zeroPadding).join('')}endmodule
`;
}
