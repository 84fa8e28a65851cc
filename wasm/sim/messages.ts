/** What the RTL prints, and what Verilator says about it. */

export interface Message {
  readonly severity: 'info' | 'warning' | 'error';
  readonly text: string;
}

export interface PrintedLine extends Message {
  /** The cycle that began with the clock edge at which it was printed. Reset is in cycle 0. */
  readonly cycle: number;
}

export interface Printout {
  /** The first lines and the last. */
  readonly lines: readonly PrintedLine[];
  /** How many are left out between them, after `KEPT_LINES`. */
  readonly omitted: number;
}

export const KEPT_LINES = 250;
/** A `$write` in every cycle may never end its line. */
const LONGEST_LINE = 4096;

function severityOf(text: string): Message['severity'] {
  const kind = /^(?:\[[^\]]*\] )?%(Warning|Error|Fatal)/.exec(text)?.[1];
  if (!kind) return 'info';
  return kind === 'Warning' ? 'warning' : 'error';
}

/** Gathers printed text into lines until it is closed, so that a replay repeats nothing. */
export class PrintLog {
  private readonly first: PrintedLine[] = [];
  private last: PrintedLine[] = [];
  private count = 0;
  private unfinished = '';
  private cycle = 0;
  private isOpen = true;
  firstError?: PrintedLine;

  constructor(private readonly onLine?: (line: PrintedLine) => void) {}

  write(text: string, cycle: number): void {
    if (!this.isOpen) return;
    this.cycle = cycle;
    const lines = (this.unfinished + text).split('\n');
    this.unfinished = lines.at(-1)!.length < LONGEST_LINE ? lines.pop()! : '';
    for (const line of lines) this.add(line);
  }

  /** A line of our own among those of the RTL. */
  warn(text: string, cycle: number): void {
    this.cycle = cycle;
    this.add(`%Warning: ${text}`);
  }

  close(): Printout {
    if (this.isOpen && this.unfinished) this.add(this.unfinished);
    this.isOpen = false;
    const lines = [...this.first, ...this.last.slice(-KEPT_LINES)];
    return { lines, omitted: this.count - lines.length };
  }

  private add(text: string): void {
    const line = { severity: severityOf(text), text, cycle: this.cycle };
    if (line.severity === 'error') this.firstError ??= line;
    (this.count++ < KEPT_LINES ? this.first : this.last).push(line);
    if (this.last.length > 2 * KEPT_LINES) this.last = this.last.slice(-KEPT_LINES);
    this.onLine?.(line);
  }
}

/** One message for each warning, with its excerpt and without the advice that all of them repeat. */
export function lintMessages(output: string): Message[] {
  return output
    .split(/^(?=%)/m)
    .filter((block) => block.startsWith('%Warning'))
    .map((block) => ({
      severity: 'warning',
      text: block
        .replace(/^\s*(: )?\.\.\. (For |Use |See |note: In instance).*\n?/gm, '')
        .trimEnd(),
    }));
}
