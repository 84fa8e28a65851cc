import { shellWord } from '#base';
import { coreArgument, type CounterExample, type Proof, type UnitProof } from '#design';
import { proveDesign, writeFiles } from '#tools';
import {
  addJsonFlag,
  describeDesign,
  EXIT,
  printJson,
  printTable,
  reportProgress,
  type CommandSpec,
} from '../command';
import { outputFolder } from '../files';

const flagsOf = (settings: Readonly<Record<string, string | number>>): string[] =>
  Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);

function rowsOf({
  module,
  instances,
  statement,
  verdict,
  reason,
  counterExample,
}: UnitProof): string[][] {
  const { a, b, expected, actual } = counterExample ?? {};
  const details = Object.entries({ because: reason, a, b, expected, actual });
  return [
    [verdict, instances > 1 ? `${module}, ${instances} instances` : module],
    ...(statement ? [[verdict === 'proved' ? '' : '  claim', statement]] : []),
    ...details.flatMap(([name, text]) => (text ? [[`  ${name}`, text]] : [])),
  ];
}

function print(proof: Proof, repeat: string | null): void {
  printTable([
    ...proof.units.flatMap(rowsOf),
    ...(proof.reason ? [[proof.verdict, proof.reason]] : [['method', proof.method]]),
    ...proof.notProved.map((text, index) => [index === 0 ? 'not proved' : '', text]),
  ]);
  if (proof.proved) console.log('\nProved, for all operands.');
  if (proof.verdict === 'counter-example')
    console.log(
      repeat
        ? `\nFor its waveforms:\n  ${repeat}`
        : '\nWith --out DIR, the unit is saved as a design that shows this in waveforms.',
    );
}

export const prove: CommandSpec = {
  name: 'prove',
  summary:
    'prove for all operands that the binary-field multipliers and squarers of a design are right',
  example: 'prove ladder --segments 4',
  takesCore: true,
  define(command) {
    command.option(
      '--out <dir>',
      'for a counter-example inside a core: a new folder for a design that shows it',
    );
    addJsonFlag(command);
  },
  async run(invocation) {
    const { core, sources } = invocation;
    const parameters = invocation.parameters();
    invocation.warnOfIdleFlags(parameters);
    const out = invocation.text('out');
    if (out !== undefined) outputFolder(out);
    const proof = await proveDesign(core, parameters, sources, { onProgress: reportProgress });

    async function commandFor({
      replay: { files, settings },
    }: CounterExample): Promise<string | null> {
      if (files && out === undefined) return null;
      if (files) await writeFiles(outputFolder(out!), files);
      const design = files
        ? [out!]
        : [coreArgument(core), ...flagsOf(invocation.givenParameters())];
      return ['curvescope', 'run', ...design, ...flagsOf(settings), '--vcd', 'counter-example.vcd']
        .map(shellWord)
        .join(' ');
    }
    const first = proof.units.find(({ counterExample }) => counterExample)?.counterExample;
    const repeat = first ? await commandFor(first) : null;
    if (invocation.has('json')) {
      const units = proof.units.map(({ counterExample, ...unit }) => ({
        ...unit,
        counterExample: counterExample && { ...counterExample, replay: undefined },
      }));
      printJson({ core: core.id, parameters, ...proof, units, repeat });
    } else {
      console.log(`${describeDesign(core, parameters)}\n`);
      print(proof, repeat);
    }
    return proof.proved ? EXIT.done : EXIT.failed;
  },
};
