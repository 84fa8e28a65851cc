/** The pinned conda-forge packages. Every simulated or synthesised figure comes from these. */
export const TOOL_VERSIONS = {
  verilator: '5.052',
  emscripten: '4.0.9',
  yosys: '0.69',
  iverilog: '13_0',
} as const;

/** From PyPI, as YoWASP builds it. */
export const NEXTPNR_VERSION = '0.11.1';

/** What the hosted site runs. Verilator is the newest release whose source Debian carries. */
export const BROWSER_TOOL_VERSIONS = {
  verilator: '5.048',
  clang: '22.0.0-git20695-13',
  yosys: '0.70.62-dev.1236',
} as const;

export type BrowserTool = keyof typeof BROWSER_TOOL_VERSIONS;
