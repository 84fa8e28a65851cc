/** The Yosys script behind every synthesised figure. docs/costs.md explains the flows. */
import { systemVerilogPaths, verilogLiteral } from '../../cores/compiled-files';
import type { CostModel } from '../../cores/cost-model';
import type { Hardware } from '../../cores/descriptor';
import type { Sources } from '../../sim/types';

/** The product of two 21-bit operands, with a bit to spare. */
const WIDEST_FLATTENED_PORT = 42;

export const REPORTS = {
  gates: 'gates.json',
  lut4: 'lut4.json',
  xilinx: 'xilinx.json',
  timing: 'timing.txt',
} as const;

function timedAs(cell: string, inputs: string, output: string, standIn: string): string {
  return `module ${cell} (input ${inputs}, output ${output});
  parameter INIT = 0, IS_WCLK_INVERTED = 0;
  ${standIn};
endmodule
`;
}

const PLAIN_FLIP_FLOP = "FDRE _TECHMAP_REPLACE_ (.C(C), .CE(CE), .D(D), .R(1'b0), .Q(Q))";

function dualPortRam(address: string): string {
  return `RAM128X1D _TECHMAP_REPLACE_ (.A(${address}), .DPRA(${address}), .D(D), .WE(WE), .WCLK(WCLK), .DPO(O))`;
}

/** Yosys has no delays for these cells, so each is timed as its nearest relative. */
export const TIMING_MAP = {
  'timing_map.v': [
    timedAs('FDCE', 'C, CE, D, CLR', 'Q', PLAIN_FLIP_FLOP),
    timedAs('FDPE', 'C, CE, D, PRE', 'Q', PLAIN_FLIP_FLOP),
    timedAs('RAM256X1S', 'D, WE, WCLK, input [7:0] A', 'O', dualPortRam('A[6:0]')),
    ...[5, 6, 7].map((bits) => {
      const pins = Array.from({ length: bits }, (_, bit) => `A${bit}`).join(', ');
      const address = `{${"1'b0, ".repeat(7 - bits)}${pins}}`;
      return timedAs(`RAM${2 ** bits}X1S`, `D, WE, WCLK, ${pins}`, 'O', dualPortRam(address));
    }),
  ].join(''),
};

/** Selects a module under any parameters. */
function selectModules(names: readonly string[]): string {
  return names.flatMap((name) => [name, `A:hdlname=${name}`]).join(' ');
}

function keep(selection: string): string[] {
  return selection ? [`setattr -mod -set keep_hierarchy 1 ${selection}`] : [];
}

function elaborate(hardware: Hardware, files: Sources): string[] {
  const { top, parameters, uncounted = [] } = hardware;
  const settings = Object.entries(parameters).map(
    ([name, value]) => `-set ${name} ${verilogLiteral(value)}`,
  );
  return [
    `read_verilog -sv -defer ${systemVerilogPaths(files).join(' ')}`,
    // "hierarchy -chparam" trips an assertion in Yosys when it has to read the top module twice.
    ...(settings.length > 0 ? [`chparam ${settings.join(' ')} ${top}`] : []),
    `hierarchy -check -top ${top}`,
    ...(uncounted.length > 0
      ? [`blackbox ${selectModules(uncounted)}`, 'hierarchy -purge_lib']
      : []),
    'proc -norom',
  ];
}

export function synthesisScript(hardware: Hardware, model: CostModel, files: Sources): string {
  const { top } = hardware;
  const named = model.blocks.flatMap(({ modules }) => modules);
  return [
    ...elaborate(hardware, files),
    // Mapping each wide module once is fast; flattening the small ones lets their gates share LUTs.
    ...keep(`x:* s:${WIDEST_FLATTENED_PORT + 1}:1000000 %i %m`),
    'setattr -mod -unset keep_hierarchy A:flatten',
    ...keep(selectModules(named)),
    'design -save elaborated',

    ...keep(selectModules(model.multiplier ? [model.multiplier.module] : [])),
    'flatten -noscopeinfo; opt_expr; opt_clean; techmap; opt_expr; opt_clean',
    `tee -q -o ${REPORTS.gates} stat -json`,

    'design -load elaborated; flatten -noscopeinfo; design -save partitioned',
    `synth -lut 4 -top ${top}`,
    `tee -q -o ${REPORTS.lut4} stat -json -width`,

    'design -load partitioned',
    `synth_xilinx -family xc7 -abc9 -nowidelut -nosrl -nobram -nodsp -noiopad -noclkbuf -top ${top}`,
    `tee -q -o ${REPORTS.xilinx} stat -json`,
    `techmap -map ${Object.keys(TIMING_MAP)[0]}`,
    'splitnets -ports; rename -wire -suffix @ t:FD*',
    'setattr -mod -unset keep_hierarchy; flatten -noscopeinfo',
    // The flow ends by blanking its cell library, which drops the delays of carry chains and RAMs.
    'delete =A:blackbox; read_verilog -lib -specify +/xilinx/cells_sim.v',
    `tee -q -o ${REPORTS.timing} sta`,
    '',
  ].join('\n');
}
