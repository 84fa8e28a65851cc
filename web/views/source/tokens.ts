/** Splits source text into coloured tokens, with CodeMirror's modes but without its editor. */
import { StreamLanguage } from '@codemirror/language';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { isVerilog } from '#design';

export interface Token {
  readonly text: string;
  readonly kind: string;
  /** The token is a name in the module's own scope, and so may be a signal or a parameter. */
  readonly isLocalName: boolean;
}

const KINDS = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.number, tags.string], class: 'literal' },
  { tag: [tags.labelName, tags.meta], class: 'label' },
]);

function listingLanguage(comment: RegExp): StreamLanguage<unknown> {
  const start = [
    { regex: comment, token: 'comment' },
    { regex: /[\w-]+:/, token: 'labelName', sol: true },
    { regex: /@\d+/, token: 'meta' },
    { regex: /[A-Z]{3,}\b|(?:if|else|unless|repeat|wait)\b/, token: 'keyword' },
    { regex: /\d+/, token: 'number' },
    { regex: /\w+/, token: null },
  ];
  return StreamLanguage.define(simpleMode({ start }));
}

const SYSTEM_VERILOG = StreamLanguage.define(verilog);
const MICROCODE = listingLanguage(/#.*/);
const ASSEMBLY = listingLanguage(/(?:[;#]|\/\/).*/);

export function languageOf(path: string): StreamLanguage<unknown> {
  if (isVerilog(path)) return SYSTEM_VERILOG;
  return /\.(ucode|yaml)$/.test(path) ? MICROCODE : ASSEMBLY;
}

/** The tokens of each line. */
export function tokenise(path: string, source: string): Token[][] {
  const code = source.replace(/\r\n?/g, '\n').trimEnd();
  const lines: Token[][] = [[]];
  function put(text: string, kind: string): void {
    const line = lines.at(-1)!;
    for (const part of kind ? [text] : text.split(/(\w+)/).filter(Boolean)) {
      // After a dot comes another module's port or a field, and after `::` a package's item.
      const isForeign = /(\.|::)$/.test(line.at(-1)?.text ?? '');
      line.push({ text: part, kind, isLocalName: !kind && /^\w/.test(part) && !isForeign });
    }
  }
  highlightCode(code, languageOf(path).parser.parse(code), KINDS, put, () => lines.push([]));
  return lines;
}
