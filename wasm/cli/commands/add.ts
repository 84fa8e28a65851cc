import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, shellWord } from '#base';
import { CORE_FILE } from '#design/own';
import { LOCAL_DISK, draftDesign, writeFiles } from '#tools';
import { EXIT, printTable, reportProgress, type CommandSpec } from '../command';
import { outputFolder } from '../files';

/** The folder may hold the sources themselves, but no earlier design. */
function folderFor(out: string): string {
  const folder = outputFolder(out, () => true);
  if (!existsSync(join(folder, CORE_FILE))) return folder;
  throw new InputError(
    `--out: ${join(out, CORE_FILE)} is there already, and nothing is overwritten.`,
  );
}

export const add: CommandSpec = {
  name: 'add',
  summary: 'make a design of your own Verilog or SystemVerilog, for use wherever a core is named',
  example: 'add gf_mul.v --does mul --curve B-163 --out my-mul',
  takesCore: false,
  define(command) {
    command
      .argument('<files...>', 'the module and all that it needs; files that it names are found')
      .requiredOption('--out <dir>', `the folder for ${CORE_FILE}`)
      .option('--top <module>', 'the top module, if there are several')
      .option('--does <op>', 'add, sqr, mul, inv or kp; without it, you set the inputs by hand')
      .option('--curve <name>', 'the curve, and with it the field')
      .option('--poly <exponents>', 'or a binary field of your own, such as 8,4,3,1,0')
      .option('--curve-a <hex>', 'with --poly, a in the curve y² + xy = x³ + ax² + b')
      .option('--curve-b <hex>', 'with --poly, b in that curve')
      .option('--prime <hex>', 'or a prime field of your own');
  },
  async run(invocation) {
    const out = invocation.text('out') ?? '';
    const given = invocation.given(['curve', 'poly', 'curve-a', 'curve-b', 'prime']);
    const { text, findings, questions } = await draftDesign({
      disk: LOCAL_DISK,
      paths: invocation.args,
      folder: folderFor(out),
      name: basename(folderFor(out)),
      top: invocation.text('top'),
      does: invocation.text('does'),
      field: Object.fromEntries(
        Object.entries(given).map(([name, value]) => [name.replace('-', '_'), value]),
      ),
      onProgress: reportProgress,
    });
    await writeFiles(folderFor(out), { [CORE_FILE]: text });
    printTable(findings);
    const path = join(out, CORE_FILE);
    console.log(`\nWrote ${path}.`);
    for (const { line, question } of questions) console.error(`${path}:${line}: ${question}`);
    const next = questions.length > 0 ? 'Fill that in, and then' : 'Next';
    console.log(`${next}: curvescope run ${shellWord(/^\w+$/.test(out) ? `./${out}` : out)}`);
    return questions.length > 0 ? EXIT.badInput : EXIT.done;
  },
};
