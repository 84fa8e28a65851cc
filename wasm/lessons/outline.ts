/** Cuts a Markdown file into its front matter and its `##` sections, keeping line numbers. */
import { LessonError, type Place, type Prose } from './lesson';

const BLOCK_KINDS = ['explorer', 'question', 'task'] as const;
type BlockKind = (typeof BLOCK_KINDS)[number];

const FILE_KINDS = ['given', 'start', 'solution'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export interface Section {
  readonly title: string;
  readonly place: Place;
  /** Blank lines stand where the blocks were, so that a line of it is a line of the file. */
  readonly prose: Prose;
  readonly blocks: Partial<Record<BlockKind, Prose>>;
  /** The fences such as "start gf_mul.sv". */
  readonly files: readonly (Prose & { readonly kind: FileKind; readonly name: string })[];
}

export interface Outline {
  readonly frontMatter: Prose | null;
  readonly sections: readonly Section[];
}

const HEADING = /^ {0,3}##[ \t]+(.*?)(?:\s+#+)?\s*$/;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})\s*(\w*)[ \t]*(.*)/;

function isBlockKind(word: string): word is BlockKind {
  return BLOCK_KINDS.some((kind) => kind === word);
}

/** Text copied from a web page has no-break spaces, and macOS may store accents apart. */
function linesOf(file: string, markdown: string): string[] {
  const lines = markdown
    .replace(/^\uFEFF/, '')
    .normalize()
    .replace(/\p{Zs}/gu, ' ')
    .split(/\r?\n/);
  for (const [index, line] of lines.entries()) {
    const control = /[^\P{Cc}\t]/u.exec(line)?.[0];
    if (!control) continue;
    const code = control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    const reason = `The line holds the invisible control character U+${code}. Delete it.`;
    throw new LessonError({ file, line: index + 1 }, reason);
  }
  return lines;
}

export function outline(file: string, markdown: string): Outline {
  const lines = linesOf(file, markdown);
  const placeOf = (index: number): Place => ({ file, line: index + 1 });
  const between = (open: number, close: number): Prose => ({
    text: lines.slice(open + 1, close).join('\n'),
    place: placeOf(open + 1),
  });

  function closing(open: number, mark: string): number {
    const closes = new RegExp(`^\\s*${mark}+\\s*$`);
    const close = lines.findIndex((line, index) => index > open && closes.test(line));
    if (close < 0) throw new LessonError(placeOf(open), `This ${mark} is never closed.`);
    return close;
  }

  const first = lines.findIndex((line) => line.trim() !== '');
  const frontEnd = lines[first]?.trim() === '---' ? closing(first, '---') : -1;
  const headings: (Pick<Section, 'title' | 'blocks' | 'files'> & { index: number })[] = [];
  for (let index = frontEnd + 1; index < lines.length; index++) {
    const title = HEADING.exec(lines[index])?.[1];
    if (title) headings.push({ index, title, blocks: {}, files: [] });
    if (/^##[^#\s]/.test(lines[index])) {
      throw new LessonError(placeOf(index), 'A heading needs a space after its "##".');
    }
    const section = headings.at(-1);
    if (!section && lines[index].trim() !== '') {
      throw new LessonError(
        placeOf(index),
        'Text must come after a heading that starts with "## ".',
      );
    }
    const [, fence, word, rest] = FENCE.exec(lines[index]) ?? [];
    if (!section || !fence) continue;
    const close = closing(index, fence);
    const kind = word.toLowerCase();
    if (isBlockKind(kind)) {
      if (section.blocks[kind])
        throw new LessonError(placeOf(index), `A step has one ${kind} block.`);
      section.blocks[kind] = between(index, close);
      lines.fill('', index, close + 1);
    }
    const fileKind = FILE_KINDS.find((each) => each === kind);
    if (fileKind && rest.trim() !== '') {
      const file = { ...between(index, close), kind: fileKind, name: rest.trim() };
      headings[headings.length - 1] = { ...section, files: [...section.files, file] };
      lines.fill('', index, close + 1);
    }
    index = close;
  }

  return {
    frontMatter: frontEnd < 0 ? null : between(first, frontEnd),
    sections: headings.map(({ index, ...parts }, position) => ({
      ...parts,
      place: placeOf(index),
      prose: between(index, headings[position + 1]?.index ?? lines.length),
    })),
  };
}
