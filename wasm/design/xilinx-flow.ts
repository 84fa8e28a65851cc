/** The Yosys commands that decide a design's LUTs, shared by our figures and an export's Makefile. */

/** The product of two 21-bit operands, with a bit to spare. */
const WIDEST_FLATTENED_PORT = 42;

/** Mapping each wide module once is fast; flattening the small ones lets their gates share LUTs. */
export const KEEP_WIDE_MODULES: readonly string[] = [
  `setattr -mod -set keep_hierarchy 1 x:* s:${WIDEST_FLATTENED_PORT + 1}:1000000 %i %m`,
  'setattr -mod -unset keep_hierarchy A:flatten',
];

export function mapToXilinx(top: string): string {
  return `synth_xilinx -family xc7 -abc9 -nowidelut -nosrl -nobram -nodsp -noiopad -noclkbuf -top ${top}`;
}
