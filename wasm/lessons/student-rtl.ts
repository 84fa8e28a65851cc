/**
 * What a student's files may hold. The marker's own tools read them, so nothing may name a file, hold
 * C++, or show the simulator one circuit and synthesis another. No macro is allowed, so the text is
 * all that the tools will see.
 */
import { BuildError } from '#base';
import type { Texts } from './lesson';

const MOST_CHARACTERS = 200_000;

const SYSTEM_NAMES = [
  ...['bits', 'clog2', 'countones', 'high', 'left', 'low', 'onehot', 'onehot0', 'right', 'size'],
  ...['signed', 'unsigned', 'display', 'write', 'info', 'warning', 'error', 'fatal', 'time'],
];

/** Tools obey some comments. */
const PRAGMA =
  /(\/\/|\/\*)\s*(verilator(?!\s+lint_)|synopsys|synthesis\s+\w+_|pragma)|translate_o/i;

const REFUSED: readonly [pattern: RegExp, advice: string][] = [
  [/`(?!(timescale|default_nettype)\b)\w*/, 'Use localparam and generate in place of macros.'],
  [new RegExp(`\\$(?!(${SYSTEM_NAMES.join('|')})(?![\\w$]))\\w*`), 'It is no part of a circuit.'],
  [/\\/, 'Write names and messages without escapes.'],
  [/\(\*(?!\s*\))/, 'Leave attributes out.'],
  [/"DPI/, 'Write the function in SystemVerilog.'],
  [/[^\P{Cc}\t]/u, 'Delete this invisible character.'],
];

/** Only where no tool could take it for anything else: outside any string, and closing no other comment. */
function withoutComment(line: string, isListing: boolean): string {
  if (isListing) return line.split('#')[0];
  const code = line.split('//')[0];
  return /["\\]/.test(code) || /"|\*\/|[^\P{Cc}\t]/u.test(line) ? line : code;
}

/** Throws a `BuildError` with the file and line. */
export function requirePlainRtl(files: Texts): void {
  for (const [name, text] of Object.entries(files)) {
    if (text.length > MOST_CHARACTERS)
      throw new BuildError(`${name} is longer than ${MOST_CHARACTERS} characters.`, name);
    text.split(/\r?\n/).forEach((line, index) => {
      const code = withoutComment(line, name.endsWith('.ucode'));
      const finds = [
        [PRAGMA.exec(line), 'Tools would obey this comment.'] as const,
        ...REFUSED.map(([pattern, advice]) => [pattern.exec(code), advice] as const),
      ];
      const [found, advice] = finds.find(([match]) => match) ?? [];
      if (!found) return;
      const what = JSON.stringify(found[0]).replaceAll('\\\\', '\\');
      const message = `${name}:${index + 1}: ${what} is not allowed in a task. ${advice}`;
      throw new BuildError(message, name, index + 1);
    });
  }
}
