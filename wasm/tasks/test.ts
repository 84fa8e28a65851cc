/** `npm test`: sets up all that the checks need, then runs them, the quick ones first. */
import { join } from 'node:path';
import { reportFailure, reportProgress } from '#cli';
import { endOnSignals, ensureRuntime, ensureTools, PACKAGE_ROOT, runInForeground } from '#tools';
import { ensureChromium } from './browser';

/** The checks of one round run side by side, since each keeps only one processor busy. */
const ROUNDS = [
  [
    ['eslint', '--max-warnings', '0', '.'],
    ['prettier', '--check', '.'],
    ['tsc'],
    // Unused files, exports and packages, and import circles.
    ['knip'],
  ],
  // The unit tests include `verilator --lint-only -Wall` on every core.
  [['vitest', 'run']],
  [['playwright', 'test']],
];

async function runCheck([tool, ...args]: string[], env: NodeJS.ProcessEnv): Promise<number> {
  console.log(`\n> ${[tool, ...args].join(' ')}`);
  const started = Date.now();
  const command = join(PACKAGE_ROOT, 'node_modules/.bin', tool);
  const status = await runInForeground(command, args, { cwd: PACKAGE_ROOT, env, stdio: 'inherit' });
  const seconds = Math.round((Date.now() - started) / 1000);
  console.log(`${tool} ${status === 0 ? 'took' : 'failed after'} ${seconds} s`);
  return status;
}

async function runChecks(): Promise<number> {
  await ensureTools('compilers', 'yosys', 'icarus');
  await ensureRuntime(() => reportProgress('Compiling the simulation runtime (once)'));
  const env = {
    ...process.env,
    CURVESCOPE_CHROMIUM: await ensureChromium(),
    ...(process.argv.includes('--full') && { CURVESCOPE_FULL: '1' }),
  };
  for (const round of ROUNDS) {
    const statuses = await Promise.all(round.map((check) => runCheck(check, env)));
    const failure = statuses.find((status) => status !== 0);
    if (failure) return failure;
  }
  return 0;
}

endOnSignals();
process.exitCode = await runChecks().catch(reportFailure);
