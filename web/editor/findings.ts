/** What the tools said, placed in the editor's files. */
import type { Message } from '#sim';
import type { EditorFile } from './editor-files';

export interface Finding {
  readonly file: EditorFile;
  readonly line: number;
  readonly column?: number;
  readonly severity: Message['severity'];
  readonly message: string;
}

const PLACE = /([\w./-]+):(\d+)(?::(\d+))?/;
/** Verilator quotes the line, which the editor already shows. */
const EXCERPT = /^\s*\d* \|/;

/** Messages name a file as the tools see it, or from above the design's folder. */
function fileNamed(name: string, files: readonly EditorFile[]): EditorFile | undefined {
  return (
    files.find(({ toolPath }) => toolPath === name) ??
    files.find(({ path }) => path && name.slice(name.indexOf('/') + 1) === path) ??
    files.find(({ toolPath }) => toolPath.endsWith(`/${name}`))
  );
}

export function findingsIn(
  messages: readonly (Message & { place?: string })[],
  files: readonly EditorFile[],
): Finding[] {
  return messages.flatMap(({ text, severity, place }) => {
    const [found, name, line, column] = PLACE.exec(text) ?? PLACE.exec(place ?? '') ?? [];
    const file = name && fileNamed(name, files);
    if (!file) return [];
    const lines = text
      .replace(`${found}: `, '')
      .replace(/^%Warning-/, '')
      .split('\n');
    const message = lines
      .filter((each) => !EXCERPT.test(each))
      .map((each) => each.replace(/^\s*: \.\.\. /, ''))
      .join('\n');
    return { file, line: Number(line), column: Number(column) || undefined, severity, message };
  });
}
