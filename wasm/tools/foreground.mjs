// Plain JavaScript without dependencies, because the bootstrap uses it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** @type {readonly NodeJS.Signals[]} */
export const STOP_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'];

/**
 * Runs a program that shares the terminal and tidies up after itself, such as npm or a test runner.
 * A signal that stops this process interrupts the program too. Resolves to its exit status.
 * @param {string} command
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<number>}
 */
export async function runInForeground(command, args, options) {
  const child = spawn(command, args, options);
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    child.kill('SIGINT');
    process.removeAllListeners(signal).kill(process.pid, signal);
  };
  STOP_SIGNALS.forEach((signal) => process.on(signal, stop));
  try {
    const [status] = await once(child, 'exit');
    return status === null ? 1 : status;
  } finally {
    STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
  }
}
