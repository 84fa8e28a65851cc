/** What a tool may use in the browser, where the hardware may come from anyone's link. */
import type { BrowserTool } from '#design';

export const MEMORY_LIMIT_BYTES = 2 ** 31;

/** In seconds, for one run of each tool, and for any other stretch of a job. */
export const TIME_LIMITS: Readonly<Record<BrowserTool | 'other', number>> = {
  verilator: 120,
  clang: 600,
  yosys: 1800,
  other: 120,
};

export const TOOL_NAMES: Readonly<Record<BrowserTool | 'other', string>> = {
  verilator: 'Verilator',
  clang: 'Clang',
  yosys: 'Yosys',
  other: 'The build',
};
