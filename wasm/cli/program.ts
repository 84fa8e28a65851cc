/** Parses a command line and runs its command. */
import { Command, CommanderError } from 'commander';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { InputError, quote } from '#base';
import { CORES, loadCore } from '#cores';
import { withOwnPaths, type Core } from '#design';
import { readDesign, readSources, ToolError } from '#tools';
import { addParameterFlags, EXIT, Invocation, reportProgress, type CommandSpec } from './command';
import { add } from './commands/add';
import { build } from './commands/build';
import { check } from './commands/check';
import { cost } from './commands/cost';
import { exportCommand } from './commands/export';
import { list } from './commands/list';
import { mark } from './commands/mark';
import { prove } from './commands/prove';
import { run } from './commands/run';
import { serve } from './commands/serve';
import { sweep } from './commands/sweep';
import { traces } from './commands/traces';

const COMMANDS: readonly CommandSpec[] = [
  serve,
  list,
  add,
  run,
  cost,
  sweep,
  check,
  prove,
  traces,
  exportCommand,
  build,
  mark,
];
const CORE_CHOICES = `${CORES.map(({ id }) => id).join(', ')}, or the folder of a design of your own`;
const DEFAULT_COMMAND = 'serve';
/** Errors whose message says it all. Any other is our fault, and its stack helps to mend it. */
const EXPLAINED_ERRORS = ['BuildError', 'SimulationError', 'ListingError', 'ToolError'];

/** One of ours by its id, or else the design in a folder. Its flags are needed before the line can be parsed. */
function coreNamed(name: string, args: string[]): Promise<Core> {
  const isOurs = CORES.some(({ id }) => id === name.toLowerCase());
  if (isOurs) return loadCore(name);
  if (!existsSync(name) && !name.includes('/'))
    throw new InputError(`Unknown core ${quote(name)}. Choose from ${CORE_CHOICES}.`);
  const { rtl } = parseArgs({ args, strict: false, options: { rtl: { type: 'string' } } }).values;
  const sources = readSources(typeof rtl === 'string' ? rtl : undefined);
  return readDesign(name, { sources, onProgress: reportProgress });
}

async function dispatch(args: string[]): Promise<number> {
  const asksForHelp = ['-h', '--help'].includes(args[0]);
  if (args.length === 0 || (args[0].startsWith('-') && !asksForHelp)) args.unshift(DEFAULT_COMMAND);
  let status: number = EXIT.done;
  const program = new Command('curvescope')
    .description('Simulate, measure and export elliptic-curve hardware.')
    .exitOverride();

  for (const spec of COMMANDS) {
    const command = program.command(spec.name).description(spec.summary);
    const namesCore = spec.takesCore && args[0] === spec.name && /^[^-]/.test(args[1] ?? '');
    const core = namesCore ? await coreNamed(args[1], args) : undefined;
    if (spec.takesCore) command.argument('<core>', CORE_CHOICES);
    if (core) addParameterFlags(command, core);
    spec.define(command, core);
    command.option('--rtl <dir>', 'use your own copy of the rtl folder');
    const hint =
      spec.takesCore && !core
        ? `\n"curvescope ${spec.name} <core> --help" lists a core's flags.\n`
        : '';
    command.addHelpText('after', `${hint}\nExample:\n  curvescope ${spec.example}`);
    command.action(async () => {
      if (spec.takesCore && !core)
        throw new InputError(`Name the core first: curvescope ${spec.example}`);
      status = await spec.run(new Invocation(command, core)).catch((error: unknown) => {
        if (core && error instanceof Error) error.message = withOwnPaths(core, error.message);
        throw error;
      });
    });
  }
  await program.parseAsync(args, { from: 'user' });
  return status;
}

export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    return EXIT.badInput;
  }
  const isExplained =
    error instanceof Error && (EXPLAINED_ERRORS.includes(error.name) || 'syscall' in error);
  console.error(isExplained ? `error: ${error.message}` : error);
  if (error instanceof ToolError && error.output) console.error(error.output.slice(-2000));
  return EXIT.failed;
}

/** Resolves to the exit status. */
export function runCommandLine(args: readonly string[]): Promise<number> {
  return dispatch([...args]).catch(reportFailure);
}
