import { synthesiseDesign } from '../../tools/known-syntheses';
import { cachedSynthesis } from '../../tools/synthesis';
import { writeFiles } from '../../tools/workspace';
import { exportFiles } from '../../export';
import { EXIT, reportProgress, type CommandSpec } from '../command';
import { outputFolder } from '../files';
import { modelFor } from '../models';

export const exportCommand: CommandSpec = {
  name: 'export',
  summary: 'write the RTL of a design, with an AXI4-Lite wrapper, a test bench and a datasheet',
  example: 'export ladder --curve B-233 --out my-ladder',
  takesCore: true,
  define(command) {
    command
      .requiredOption('--out <dir>', 'a folder that is new or empty')
      .option('--synth', 'synthesise, to put those figures into the datasheet too');
  },
  async run(invocation) {
    const { core, sources } = invocation;
    const parameters = invocation.parameters();
    invocation.warnOfIdleFlags(parameters);
    const out = outputFolder(invocation.text('out') ?? '');
    const design = core.design(parameters, sources);
    const model = await modelFor(design.hardware(), sources);
    if (invocation.has('synth')) {
      reportProgress('Yosys is synthesising the design');
      await synthesiseDesign(core, parameters, sources);
    }
    const synthesised = await cachedSynthesis(design, sources);
    const files = await exportFiles({ core, parameters, sources, model, synthesised });
    // Building and synthesis take minutes, in which the folder may have been filled.
    await writeFiles(outputFolder(out), files);
    console.error(`Wrote ${Object.keys(files).length} files to ${out}. Start with DATASHEET.md.`);
    return EXIT.done;
  },
};
