/** The Yosys script behind every synthesised figure. docs/costs.md explains the flows. */
import {
  KEEP_WIDE_MODULES,
  mapToXilinx,
  toolPaths,
  verilogLiteral,
  type Compilation,
  type CostModel,
} from '#design';

export const REPORTS = {
  gates: 'gates.json',
  lut4: 'lut4.json',
  xilinx: 'xilinx.json',
} as const;

function timedAs(cell: string, inputs: string, output: string, standIn: string): string {
  return `module ${cell} (input ${inputs}, output ${output});
  parameter INIT = 0, IS_WCLK_INVERTED = 0, IS_G_INVERTED = 0;
  ${standIn};
endmodule
`;
}

/** Cells by their reset pins. A name that ends in _1 is clocked by the falling edge. */
export const UNTIMED_FLIP_FLOPS = {
  FDCE: 'CLR',
  FDPE: 'PRE',
  FDCPE: 'CLR, PRE',
  FDRE_1: 'R',
  FDSE_1: 'S',
  FDCE_1: 'CLR',
  FDPE_1: 'PRE',
  FDCPE_1: 'CLR, PRE',
};
export const LATCHES = { LDCE: 'CLR', LDPE: 'PRE', LDCPE: 'CLR, PRE' };

function flipFlop(clock: string, enable: string): string {
  return `FDRE _TECHMAP_REPLACE_ (.C(${clock}), .CE(${enable}), .D(D), .R(1'b0), .Q(Q))`;
}

function dualPortRam(address: string): string {
  return `RAM128X1D _TECHMAP_REPLACE_ (.A(${address}), .DPRA(${address}), .D(D), .WE(WE), .WCLK(WCLK), .DPO(O))`;
}

/** Yosys has no delays for these cells, so each is timed as its nearest relative. */
export const TIMING_MAP = {
  'timing_map.v': [
    ...Object.entries(UNTIMED_FLIP_FLOPS).map(([cell, resets]) =>
      timedAs(cell, `C, CE, D, ${resets}`, 'Q', flipFlop('C', 'CE')),
    ),
    ...Object.entries(LATCHES).map(([cell, resets]) =>
      timedAs(cell, `G, GE, D, ${resets}`, 'Q', flipFlop('G', 'GE')),
    ),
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

export function elaborate({ top, parameters, files }: Compilation): string[] {
  const settings = Object.entries(parameters).map(
    ([name, value]) => `-set ${name} ${verilogLiteral(value)}`,
  );
  return [
    `read_verilog -sv -defer ${toolPaths(files).join(' ')}`,
    // "hierarchy -chparam" trips an assertion in Yosys when it has to read the top module twice.
    ...(settings.length > 0 ? [`chparam ${settings.join(' ')} ${top}`] : []),
    `hierarchy -check -top ${top}`,
    'proc -norom',
  ];
}

/** The modules of the blocks that one operation never uses. */
export function idleModules(whole: CostModel, used: CostModel): string[] {
  const idle = whole.blocks.filter(({ id }) => !used.blocks.some((block) => block.id === id));
  return idle.flatMap(({ modules }) => modules);
}

export function timingReport(idle: readonly string[]): string {
  return `${['timing', ...idle].join('-')}.txt`;
}

function timeWithout(idle: readonly string[]): string[] {
  return [
    'design -load mapped',
    ...(idle.length > 0 ? [`blackbox ${selectModules(idle)}`] : []),
    'setattr -mod -unset keep_hierarchy; flatten -noscopeinfo',
    // The flow ends by blanking its cell library, which drops the delays of carry chains and RAMs.
    'delete =A:blackbox; read_verilog -lib -specify +/xilinx/cells_sim.v',
    `tee -q -o ${timingReport(idle)} sta`,
  ];
}

/** @param idleSets for each of these, the design is timed without the modules in it. */
export function synthesisScript(
  compilation: Compilation,
  model: CostModel,
  idleSets: readonly (readonly string[])[],
): string {
  const { top } = compilation;
  const named = model.blocks.flatMap(({ modules }) => modules);
  return [
    ...elaborate(compilation),
    // Neither changes a figure. ABC would only print its check, and flattening copies each cell's source lines.
    'scratchpad -set abc9.verify 0; setattr -unset src',
    ...KEEP_WIDE_MODULES,
    ...keep(selectModules(named)),
    'design -save elaborated',

    ...keep(selectModules(model.multiplier ? [model.multiplier.module] : [])),
    'flatten -noscopeinfo; opt_expr; opt_clean; techmap; opt_expr; opt_clean',
    `tee -q -o ${REPORTS.gates} stat -json`,

    'design -load elaborated; flatten -noscopeinfo; design -save partitioned',
    `synth -lut 4 -top ${top}`,
    `tee -q -o ${REPORTS.lut4} stat -json -width`,

    'design -load partitioned',
    ...mapToXilinx(top),
    `tee -q -o ${REPORTS.xilinx} stat -json`,
    `techmap -map ${Object.keys(TIMING_MAP)[0]}`,
    'splitnets -ports; rename -wire -suffix @ t:FD*; setattr -unset src; design -save mapped',
    ...idleSets.flatMap(timeWithout),
    '',
  ].join('\n');
}
