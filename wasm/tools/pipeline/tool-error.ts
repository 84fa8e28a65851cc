/** The tools' errors, as a person should see them. */
import { BuildError } from '#base';

const SHOWN_LINES = 8;

export class ToolError extends Error {
  override readonly name = 'ToolError';

  constructor(
    message: string,
    readonly output = '',
  ) {
    super(message);
  }
}

/** Turns a failed tool's output into its first error, with the file and line where it names them. */
export function explainFailure(tool: string, error: unknown): unknown {
  if (!(error instanceof ToolError) || !error.output) return error;
  const lines = error.output.trim().split('\n');
  const first = lines.findIndex((line) => /^%Error|ERROR:|error:/.test(line));
  if (first < 0) return new BuildError([error.message, ...lines.slice(-SHOWN_LINES)].join('\n'));
  const excerpt = lines
    .slice(first + 1, first + SHOWN_LINES)
    .filter((line, index, all) => all.slice(0, index + 1).every((each) => /^\s/.test(each)))
    .filter((line) => !/\.\.\. (See|For) /.test(line));
  const [, file, line] = /([\w./-]+\.(?:svh?|vh?|vlt)):(\d+)/.exec(lines[first]) ?? [];
  const headline = `${tool}: ${lines[first].replace(/^%Error[-\w]*: /, '')}`;
  return new BuildError([headline, ...excerpt].join('\n'), file, line ? Number(line) : undefined);
}
