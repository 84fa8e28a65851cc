#!/usr/bin/env node
import { exitOnSignals } from '../build/process';
import { runCommandLine } from './program';

exitOnSignals();
// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit());
process.exitCode = await runCommandLine(process.argv.slice(2));
