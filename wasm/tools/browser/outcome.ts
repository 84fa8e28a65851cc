/** How a tool that runs as WebAssembly ended. */
import { ToolError } from '../pipeline/tool-error';
import type { Binaries } from './archive';
import { MEMORY_LIMIT_BYTES } from './limits';

const KEPT_OUTPUT = 4_000_000;

export type Inputs = Readonly<Record<string, Uint8Array | string>>;

export interface Outcome {
  readonly output: string;
  /** Those that it made. */
  readonly files: Binaries;
}

export type Runner = (args: readonly string[], inputs: Inputs) => Promise<Outcome>;

/** What one run prints, and why it failed. */
export class Transcript {
  text = '';

  constructor(private readonly tool: string) {}

  add(text: string): void {
    this.text += text;
    if (this.text.length > 2 * KEPT_OUTPUT) this.text = this.text.slice(-KEPT_OUTPUT);
  }

  failure(status: number): ToolError {
    return new ToolError(`${this.tool} failed (exit status ${status}).`, this.text);
  }

  /** A tool that is refused memory aborts, often without a word. */
  crash(error: unknown): ToolError {
    const cause = /call stack|recursion/i.test(String(error))
      ? "the design is nested too deeply for a browser's stack"
      : `it ran out of its ${MEMORY_LIMIT_BYTES / 2 ** 30} GB of memory, or crashed`;
    const message = `${this.tool} was stopped: ${cause}. The command line has no such limit.`;
    return new ToolError(message, this.text);
  }
}
