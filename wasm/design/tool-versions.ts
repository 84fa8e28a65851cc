/** The pinned conda-forge packages. Every simulated or synthesised figure comes from these. */
export const TOOL_VERSIONS = {
  verilator: '5.052',
  emscripten: '4.0.9',
  yosys: '0.69',
  iverilog: '13_0',
} as const;
