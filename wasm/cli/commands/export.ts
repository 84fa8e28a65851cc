import { InputError, quote } from '#base';
import { exportFiles } from '#export';
import { cachedSynthesis, synthesiseDesign, writeFiles } from '#tools';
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
      .option('--name <name>', "the start of every module's name (default: the core's id)")
      .option('--synth', 'synthesise, to put those figures into the datasheet too');
  },
  async run(invocation) {
    const { core, sources } = invocation;
    const parameters = invocation.parameters();
    invocation.warnOfIdleFlags(parameters);
    const out = outputFolder(invocation.text('out') ?? '');
    const name = invocation.text('name');
    if (name !== undefined && !/^[a-z]\w{0,63}$/i.test(name)) {
      throw new InputError(
        `--name must be a letter and then up to 63 letters, digits or underscores, not ${quote(name)}.`,
      );
    }
    const design = core.design(parameters, sources);
    const model = await modelFor(core, design.hardware(), sources);
    if (invocation.has('synth')) {
      reportProgress('Yosys is synthesising the design');
      await synthesiseDesign(core, parameters, sources);
    }
    const synthesised = await cachedSynthesis(design, sources);
    const files = await exportFiles({ core, parameters, sources, model, synthesised, name });
    // Building and synthesis take minutes, in which the folder may have been filled.
    await writeFiles(outputFolder(out), files);
    console.error(`Wrote ${Object.keys(files).length} files to ${out}. Start with DATASHEET.md.`);
    return EXIT.done;
  },
};
