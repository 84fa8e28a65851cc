/** The Yosys commands that decide a design's LUTs, shared by our figures and an export's Makefile. */

/** The product of two 21-bit operands, with a bit to spare. */
export const WIDEST_FLATTENED_PORT = 42;

/** Mapping each wide module once is fast; flattening the small ones lets their gates share LUTs. */
export const KEEP_WIDE_MODULES: readonly string[] = [
  `setattr -mod -set keep_hierarchy 1 x:* s:${WIDEST_FLATTENED_PORT + 1}:1000000 %i %m`,
  'setattr -mod -unset keep_hierarchy A:flatten',
];

/** What `synth_xilinx` would use for all memories. */
const BLOCK_RAM_LIBRARY =
  '-lib +/xilinx/brams_xc4v.txt -D HAS_SIZE_36 -D HAS_CASCADE -D HAS_CONFLICT_BUG -D HAS_MIXWIDTH_SDP';

/** A product of integers goes to DSP blocks, but a memory to block RAM only if the RTL asks for that. */
export function mapToXilinx(top: string): string[] {
  const flow = `synth_xilinx -family xc7 -abc9 -nowidelut -nosrl -nobram -noiopad -noclkbuf -top ${top}`;
  return [
    `${flow} -run :map_memory`,
    `memory_libmap ${BLOCK_RAM_LIBRARY} a:ram_style=block a:rom_style=block`,
    `${flow} -run map_memory:`,
  ];
}
