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

/** Yosys has no timing for flip-flops with an asynchronous reset, so they are timed as plain ones. */
export const TIMING_MAP = {
  'timing_map.v': ['FDCE (input C, CE, D, CLR', 'FDPE (input C, CE, D, PRE']
    .map(
      (head) => `module ${head}, output Q);
  parameter INIT = 1'b0;
  FDRE _TECHMAP_REPLACE_ (.C(C), .CE(CE), .D(D), .R(1'b0), .Q(Q));
endmodule
`,
    )
    .join(''),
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
    `tee -q -o ${REPORTS.timing} sta`,
    '',
  ].join('\n');
}
