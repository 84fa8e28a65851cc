import { KEEP_WIDE_MODULES, mapToXilinx, TOOL_VERSIONS } from '#design';

const ICARUS_VERSION = parseInt(TOOL_VERSIONS.iverilog);

export interface MakefileContents {
  readonly rtl: readonly string[];
  readonly axiTop: string;
}

export function makefile({ rtl, axiTop }: MakefileContents): string {
  return `# make verilator, make icarus: run the test bench. make synth: report the area with Yosys.
# make icarus needs Icarus Verilog ${ICARUS_VERSION} or later.
VERILATOR ?= verilator
IVERILOG ?= iverilog
VVP ?= vvp
YOSYS ?= yosys

TOP := ${axiTop}
RTL := \\
${rtl.map((path) => `  ${path}`).join(' \\\n')}

.PHONY: verilator icarus synth clean

verilator: | build
\t$(VERILATOR) --binary -j 0 --unroll-count 1 -Wno-fatal --Mdir build/verilator -DDUT=$(TOP) \\
\t  --top-module testbench $(RTL) testbench.sv
\tbuild/verilator/Vtestbench

icarus: | build
\t@found=$$($(IVERILOG) -V 2>/dev/null | sed -n 's/^Icarus Verilog version \\([0-9.]*\\).*/\\1/p'); \\
\tif [ -z "$$found" ] || [ "$\${found%%.*}" -lt ${ICARUS_VERSION} ]; then \\
\t  echo "make icarus needs Icarus Verilog ${ICARUS_VERSION} or later, and $(IVERILOG) is $\${found:-not installed}." \\
\t    "Name a newer one with IVERILOG= and VVP=, or run make verilator." >&2; \\
\t  exit 1; \\
\tfi
\t$(IVERILOG) -g2012 -pRECURSIVE_MOD_LIMIT=20 -DDUT=$(TOP) -s testbench -o build/testbench.vvp \\
\t  $(RTL) testbench.sv
\t$(VVP) -n build/testbench.vvp

synth: | build
\t$(YOSYS) -q -l build/synth.log -p "read_verilog -sv -defer $(RTL); hierarchy -top $(TOP); \\
\t  proc -norom; ${KEEP_WIDE_MODULES.join('; \\\n\t  ')}; flatten -noscopeinfo; \\
\t  ${mapToXilinx('$(TOP)')}; \\
\t  setattr -mod -unset keep_hierarchy; flatten -noscopeinfo; tee -o build/area.txt stat"
\tcat build/area.txt

build:
\tmkdir -p build

clean:
\trm -rf build
`;
}
