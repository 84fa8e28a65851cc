/** Yosys turns a design into simple gates, and wasm/proof takes them from there. */
import type { Core, Parameters, Proof } from '#design';
import { prove } from '#proof';
import type { Sources } from '#sim';
import { host } from '#tools/host';
import type { JobOptions } from './host';
import { explainFailure } from './tool-error';
import { compilationOf, elaborate } from './verilator/elaborate';
import { elaborate as elaboration } from './yosys/script';

/** Modules are kept apart, so that each of a recursion's is mapped once. No pass may pick a value for an x. */
const TO_GATES = [
  'delete t:$print t:$check',
  'opt_expr -keepdc; opt_clean',
  'memory_collect; memory_map -keepdc',
  'async2sync; techmap; dffunmap',
  'opt_expr -keepdc; opt_clean -purge',
  'write_blif -noalias gates.blif',
  'blackbox *; write_json outlines.json',
];

export async function proveDesign(
  core: Core,
  parameters: Parameters,
  sources: Sources,
  options: JobOptions = {},
): Promise<Proof> {
  const design = core.design(parameters, sources);
  const compilation = await compilationOf(design.hardware(), sources, options.signal);
  const manifest = await elaborate(compilation, options.signal);
  const script = [...elaboration(compilation), ...TO_GATES, ''].join('\n');
  return prove({
    ...options,
    design,
    compilation,
    manifest,
    yosys: host.versions.yosys,
    async gates() {
      options.onProgress?.('Yosys is making the gates');
      const job = {
        tool: 'yosys',
        args: ['-q', 'flow.ys'],
        files: { ...compilation.files, 'flow.ys': script },
      } as const;
      const { files } = await host
        .run(job, options)
        .catch((error: unknown) => Promise.reject(explainFailure('Yosys', error)));
      return { blif: files['gates.blif'], outlines: files['outlines.json'] };
    },
  });
}
