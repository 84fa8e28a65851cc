/** A unit on its own, as a design folder whose inputs are set by hand, so that a failure can be watched. */
import { toolPaths, verilogLiteral, type Compilation, type Literal } from '#design';
import { CORE_FILE, coreFileOf, escaped } from '#design/own';
import { declare, list } from '#export';
import type { Clocking, Sources } from '#sim';
import type { Netlist } from './netlist';

const TOP = 'counter_example';

export function unitFolder(
  module: string,
  parameters: Readonly<Record<string, Literal>>,
  { inputs, outputs }: Netlist,
  { clock, reset }: Clocking,
  { files }: Compilation,
): Sources {
  const declarations = [
    ...[...inputs].map(([name, bits]) => declare('input', bits.length, name)),
    ...[...outputs].map(([name, bits]) => declare('output', bits.length, name)),
  ];
  const settings = Object.entries(parameters).map(
    ([name, value]) => `.${escaped(name)}(${verilogLiteral(value)})`,
  );
  const wrapper = `// ${module}, with the parameters that it has in the design whose proof failed.
module ${TOP} (
${list(declarations, '  ')}
);
  ${module} ${settings.length > 0 ? `#(${settings.join(', ')}) ` : ''}u_unit (.*);
endmodule
`;
  const ports = {
    ...(clock && inputs.has(clock) && { clock }),
    ...(reset && inputs.has(reset.port) && { reset: (reset.level ? '' : '!') + reset.port }),
  };
  const sources = [...toolPaths(files), `${TOP}.sv`];
  return {
    ...files,
    [`${TOP}.sv`]: wrapper,
    [CORE_FILE]: coreFileOf({ name: `Counter-example for ${module}`, sources, top: TOP, ports }),
  };
}
