import {
  costFor,
  estimateOf,
  outsideOf,
  TOOL_VERSIONS,
  whyNoEstimate,
  type Core,
  type CycleRange,
  type Design,
  type DesignSynthesis,
  type Operation,
  type Parameters,
  type Safeguards,
} from '#design';
import { CURVE25519 } from '#math';
import { wordCount, type Sources } from '#sim';
import type { Guarding } from './guarding';
import { isStandard } from './makefile';
import { addressText, IDENTITY_ADDRESS, type MappedPort } from './register-map';
import { guardCosts, safetySection } from './safety-section';

export interface DatasheetContents {
  readonly core: Core;
  readonly parameters: Parameters;
  readonly design: Design;
  readonly sources: Sources;
  readonly synthesised: DesignSynthesis | null;
  readonly guarding: Guarding;
  readonly modules: Readonly<Record<'configured' | 'inner' | 'guarded' | 'axi', string>>;
  readonly prefix: string;
  readonly warning: string | undefined;
  readonly clock: { readonly megahertz: number; readonly origin: string };
  readonly name?: string;
  readonly protocol: readonly string[] | undefined;
  /** The comment beside a port of the top module. */
  meaningOf(port: string): string;
}

function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => cell.toLocaleString('en').replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n');
}

function portRow(
  { name, width, vector, lowBit, address }: MappedPort,
  meaning: string,
  isSecret: boolean,
): (string | number)[] {
  const kind = {
    command: 'strobe',
    inputs: isSecret ? 'input, write-only' : 'input',
    outputs: 'output',
  }[vector];
  const words = wordCount(width);
  const place =
    vector === 'command'
      ? `, ${width > 1 ? `bits ${lowBit + width - 1}:${lowBit}` : `bit ${lowBit}`}`
      : words > 1
        ? ` to 0x${addressText(address + 4 * words - 4)}`
        : '';
  return [`\`${name}\``, kind, width, `0x${addressText(address)}${place}`, meaning];
}

function cyclesText({ mean, min, max }: CycleRange): string {
  const text = (count: number): string => Math.round(count).toLocaleString('en');
  return min === max ? text(mean) : `${text(mean)} (${text(min)} to ${text(max)})`;
}

function cyclesSection({ core, design, sources }: DatasheetContents): string {
  const reason = whyNoEstimate(core, sources);
  if (reason)
    return `${reason}, so no schedule is known to hold. \`curvescope run\` simulates the cycles.`;
  const rows = design.operations.flatMap(({ id, label, timing, predictCycles }) => {
    if (!predictCycles) return [];
    const { cycles, totalCycles } = predictCycles();
    return [
      [
        `${label} (\`${id}\`)`,
        cyclesText(cycles),
        cyclesText(totalCycles),
        timing === 'constant' ? 'no' : 'yes',
      ],
    ];
  });
  return `From the schedule, for the bare core.

${table(['Operation', 'Cycles', 'With loading and reading', 'Timing depends on the key or data'], rows)}`;
}

/** Operations that use the same blocks share their rows. */
function operationGroups(design: Design): Operation[][] {
  const groups = new Map<number | undefined, Operation[]>();
  for (const operation of design.operations) {
    const length = design.costModel?.(operation.id).blocks.length;
    groups.set(length, [...(groups.get(length) ?? []), operation]);
  }
  return [...groups.values()];
}

function costsSection(contents: DatasheetContents): string {
  const { core, design, sources, synthesised } = contents;
  const reason = whyNoEstimate(core, sources);
  if (reason && !synthesised)
    return `${reason}, so there is no estimate. \`make synth\` reports the area.`;
  const rows = operationGroups(design).flatMap((ops) =>
    Object.entries({
      Estimated: estimateOf(contents, ops[0])?.cost,
      Synthesised: synthesised && costFor(synthesised, ops[0].id),
    }).flatMap(([origin, cost]) => {
      if (!cost) return [];
      const figures = [
        cost.lut6,
        cost.lut4,
        cost.flipFlops,
        cost.memoryBits,
        cost.dsp,
        cost.blockRams,
        cost.delayNs,
      ];
      return [[origin, ...figures, ops.map(({ id }) => `\`${id}\``).join(', ')]];
    }),
  );
  return `For the bare core on a Xilinx 7-series device, with the blocks that the operation relies on. The delay leaves out routing.

${table(['Origin', '6-input LUTs', '4-input LUTs', 'Flip-flops', 'Memory bits', 'DSP blocks', 'Block RAMs', 'Logic delay (ns)', 'Operations'], rows)}`;
}

function driverWords({ curve, verify }: Safeguards): string {
  if (curve === CURVE25519) return 'X25519';
  return verify ? 'k·P, ECDH and ECDSA verification' : 'k·P and ECDH';
}

export function datasheet(contents: DatasheetContents): string {
  const {
    core,
    parameters,
    design,
    guarding,
    modules,
    name,
    prefix,
    warning,
    protocol,
    clock,
    meaningOf,
  } = contents;
  const { map, safeguards, identity } = guarding;
  const flags = Object.entries({ ...parameters, ...(name && { name }) }).map(
    ([flag, value]) => `--${flag} ${value}`,
  );
  const papers = core.papers?.map(({ authors, title }) => `${authors}, "${title}"`).join('; ');
  const bare = design.handshake
    ? `\`${modules.configured}\` is the bare module with its own ports, and the costs below are its own.\n\`${modules.inner}\` gives it the first of the ports below,`
    : `\`${modules.configured}\` is the bare core, with`;
  const terms =
    core.own && '`LICENSE` is that of the files from Curvescope. Yours keep their own terms.';
  const steps = protocol?.map((step, index) => `${index + 1}. ${step}`).join('\n');

  const example = !safeguards
    ? ''
    : ` \`make example\` runs it on the Verilated core, in a key exchange ${isStandard(safeguards.curve) ? 'with OpenSSL' : 'with itself'}.`;

  return `# ${core.title}

${warning ? `**Warning.** ${warning.replace(/curvescope export.*/, '`$&`')}\n\n` : ''}${[core.summary, ...(design.notices ?? []), papers && `After ${papers}.`, terms].filter(Boolean).join(' ')}

## Ports and register map

${bare} a clock \`clk_i\` and an asynchronous, active-low reset \`rst_ni\`.
\`${modules.guarded}\` adds what the section on safety describes, and
\`${modules.axi}\` puts that behind a 32-bit AXI4-Lite slave. There a wide value takes consecutive words, the lowest
first. Write the inputs, then the command word at 0x000, whose bits raise the strobes for one cycle.

${table(
  ['Port', 'Kind', 'Bits', 'AXI address', 'Meaning'],
  map.ports.map((port) =>
    portRow(port, meaningOf(port.name), safeguards?.secretPorts.includes(port.name) ?? false),
  ),
)}

The four words from 0x${addressText(IDENTITY_ADDRESS)} on identify the export, and here read ${identity.map((word) => word.toString(16).padStart(8, '0')).join(', ')}.
Two hold eight letters of the core's id. The third has the kind of field in its upper half (1 binary, 2 prime, 0 none) and its
bits in the lower. The last is a hash of the parameters. \`s_axi_awprot\` and \`s_axi_arprot\` are ignored.

## Protocol

${steps ?? '`vectors.txt` has the transfers of each operation.'}

\`driver/${prefix}.h\` has this map for C${safeguards ? `, and a driver for ${driverWords(safeguards)}` : ''}.${example}

## Safety

${safetySection(guarding)}

## Cycles

${cyclesSection(contents)}

## Costs

${costsSection(contents)}

${guardCosts(guarding)}\`make synth\` reports the area of the whole export, and \`make synth TOP=${modules.configured}\` that of the bare core.
Left outside the bare core and its costs:

${outsideOf(design.costModel?.())
  .map((item) => `- ${item}`)
  .join('\n')}

## Testing and reproducing

\`make verilator\` and \`make icarus\` run \`vectors.txt\` through the AXI port. \`make prove\` proves the bus wrapper with Yosys.
\`make route\` places and routes the export for an ECP5. \`constraints/\` asks for ${clock.megahertz} MHz, ${clock.origin}.
\`${prefix}.core\` is for FuseSoC.
Tool versions: Verilator ${TOOL_VERSIONS.verilator}, Yosys ${contents.synthesised?.yosys ?? TOOL_VERSIONS.yosys}, Icarus Verilog ${TOOL_VERSIONS.iverilog.replace('_', '.')}.

    curvescope export ${core.id} ${flags.join(' ')} --out DIR
`;
}
