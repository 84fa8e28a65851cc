export interface MakefileContents {
  readonly rtl: readonly string[];
  readonly waivers: readonly string[];
  readonly axiTop: string;
}

export function makefile({ rtl, waivers, axiTop }: MakefileContents): string {
  return `# make verilator, make icarus: run the test bench. make synth: report the area with Yosys.
VERILATOR ?= verilator
IVERILOG ?= iverilog
VVP ?= vvp
YOSYS ?= yosys

TOP := ${axiTop}
RTL := \\
${rtl.map((path) => `  ${path}`).join(' \\\n')}
WAIVERS := ${waivers.join(' ')}

.PHONY: verilator icarus synth clean

verilator: | build
\t$(VERILATOR) --binary -j 0 --unroll-count 1 -Wno-fatal --Mdir build/verilator -DDUT=$(TOP) \\
\t  --top-module testbench $(WAIVERS) $(RTL) testbench.sv
\tbuild/verilator/Vtestbench

icarus: | build
\t$(IVERILOG) -g2012 -pRECURSIVE_MOD_LIMIT=20 -DDUT=$(TOP) -s testbench -o build/testbench.vvp \\
\t  $(RTL) testbench.sv
\t$(VVP) -n build/testbench.vvp

synth: | build
\t$(YOSYS) -q -l build/synth.log -p "read_verilog -sv -defer $(RTL); hierarchy -top $(TOP); \\
\t  synth_xilinx -family xc7 -abc9 -nowidelut -nosrl -noiopad -top $(TOP); \\
\t  flatten -noscopeinfo; tee -o build/area.txt stat"
\tcat build/area.txt

build:
\tmkdir -p build

clean:
\trm -rf build
`;
}
