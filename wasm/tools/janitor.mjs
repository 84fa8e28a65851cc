// Outlives the process that started it, however that ends, and clears away what it left behind.
// Each line of standard input is the whole list. Plain JavaScript, because Node runs it directly.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';

/** @type {import('./leftovers').Leftover[]} */
let leftovers = [];
for await (const line of createInterface({ input: process.stdin })) leftovers = JSON.parse(line);

// The newest first, so that a tool has ended before its folder goes, and its lock goes last.
for (const leftover of leftovers.reverse()) {
  try {
    if ('group' in leftover) process.kill(-leftover.group, 'SIGKILL');
    else rmSync(leftover.path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // It has gone already.
  }
}
