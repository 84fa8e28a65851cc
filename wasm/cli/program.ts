/** Parses a command line and runs its command. */
import { Command, CommanderError } from 'commander';
import { InputError } from '#base';
import { CORES, loadCore } from '#cores';
import { ToolError } from '#tools';
import { addParameterFlags, EXIT, Invocation, type CommandSpec } from './command';
import { build } from './commands/build';
import { check } from './commands/check';
import { cost } from './commands/cost';
import { exportCommand } from './commands/export';
import { list } from './commands/list';
import { run } from './commands/run';
import { serve } from './commands/serve';
import { sweep } from './commands/sweep';

const COMMANDS: readonly CommandSpec[] = [
  serve,
  list,
  run,
  cost,
  sweep,
  check,
  exportCommand,
  build,
];
const DEFAULT_COMMAND = 'serve';
/** Errors whose message says it all. Any other is our fault, and its stack helps to mend it. */
const EXPLAINED_ERRORS = ['BuildError', 'SimulationError', 'ListingError', 'ToolError'];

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
    const core = namesCore ? await loadCore(args[1]) : undefined;
    if (spec.takesCore) command.argument('<core>', CORES.map(({ id }) => id).join(', '));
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
      status = await spec.run(new Invocation(command, core));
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
