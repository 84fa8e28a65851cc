/** Cuts a Markdown file into its front matter and its `##` sections, keeping line numbers. */
import { LessonError, type Place, type Prose } from './lesson';

const BLOCK_KINDS = ['explorer', 'question', 'task'] as const;
type BlockKind = (typeof BLOCK_KINDS)[number];

export interface Section {
  readonly title: string;
  readonly place: Place;
  /** Blank lines stand where the blocks were, so that a line of it is a line of the file. */
  readonly prose: Prose;
  readonly blocks: Partial<Record<BlockKind, Prose>>;
}

export interface Outline {
  readonly frontMatter: Prose | null;
  readonly sections: readonly Section[];
}

function isBlockKind(word: string): word is BlockKind {
  return BLOCK_KINDS.some((kind) => kind === word);
}

export function outline(file: string, markdown: string): Outline {
  const lines = markdown.replace(/^\uFEFF/, '').split(/\r?\n/);
  const placeOf = (index: number): Place => ({ file, line: index + 1 });
  const between = (open: number, close: number): Prose => ({
    text: lines.slice(open + 1, close).join('\n'),
    place: placeOf(open + 1),
  });

  function closing(open: number, mark: string): number {
    const close = lines.findIndex((line, index) => index > open && line.trim() === mark);
    if (close < 0) throw new LessonError(placeOf(open), `This ${mark} is never closed.`);
    return close;
  }

  const frontEnd = lines[0].trim() === '---' ? closing(0, '---') : -1;
  const headings: { index: number; blocks: Section['blocks'] }[] = [];
  for (let index = frontEnd + 1; index < lines.length; index++) {
    if (lines[index].startsWith('## ')) headings.push({ index, blocks: {} });
    const section = headings.at(-1);
    if (!section && lines[index].trim() !== '') {
      throw new LessonError(
        placeOf(index),
        'Text must come after a heading that starts with "## ".',
      );
    }
    const [, fence, kind] = /^(`{3,})\s*(\w*)/.exec(lines[index]) ?? [];
    if (!section || !fence) continue;
    const close = closing(index, fence);
    if (isBlockKind(kind)) {
      if (section.blocks[kind])
        throw new LessonError(placeOf(index), `A step has one ${kind} block.`);
      section.blocks[kind] = between(index, close);
      lines.fill('', index, close + 1);
    }
    index = close;
  }

  return {
    frontMatter: frontEnd < 0 ? null : between(0, frontEnd),
    sections: headings.map(({ index, blocks }, position) => ({
      title: lines[index].slice(3).trim(),
      place: placeOf(index),
      prose: between(index, headings[position + 1]?.index ?? lines.length),
      blocks,
    })),
  };
}
