#!/usr/bin/env node
import { endOnSignals, nodeRefusal } from '#tools';
import { EXIT } from './command';
import { runCommandLine } from './program';

function fail(message: string): never {
  console.error(`error: ${message}`);
  process.exit(EXIT.failed);
}

const refusal = nodeRefusal();
if (refusal) fail(refusal);
endOnSignals();
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early.
  if (code === 'EPIPE') process.exit();
  fail(`The output could not be written: ${message}`);
});
process.exitCode = await runCommandLine(process.argv.slice(2));
