/** Lesson prose to HTML. Raw HTML in a lesson stays text, and unsafe links are dropped. */
import katex from 'katex';
import MarkdownIt from 'markdown-it';
import type { Reading } from './measure';
import { PLACEHOLDER } from './placeholders';

/** By what stands between the double braces. One that is missing is still being measured. */
export type Readings = ReadonlyMap<string, Reading>;

const markdown = new MarkdownIt({ typographer: true });
export const { escapeHtml } = markdown.utils;

interface Setting {
  readonly readings: Readings;
  /** For a file that stands alone: it has no style sheet for mathematics, and no glossary. */
  readonly isPrinted?: boolean;
}

function typeset(tex: string, { isPrinted }: Setting, displayMode = false): string {
  const output = isPrinted ? 'mathml' : 'htmlAndMathml';
  return katex.renderToString(tex, { displayMode, output, throwOnError: false });
}

function figureAsTex(reading: Reading | undefined): string {
  if (!reading) return '{\\dots}';
  if (reading.format === 'poly') return reading.text;
  if (reading.format === 'hex' || reading.format === 'bin') return `\\mathtt{${reading.text}}`;
  return `{${reading.text.replaceAll(',', '{,}').replace('%', '\\%')}}`;
}

function figureAsHtml(reading: Reading | undefined, setting: Setting): string {
  if (!reading) return '<span data-figure="pending">…</span>';
  const { text, format, origins } = reading;
  const content = format === 'poly' ? typeset(text, setting) : escapeHtml(text);
  const origin = origins.length > 0 ? ` title="${origins.join(' and ')}"` : '';
  return `<span data-figure="${format}"${origin}>${content}</span>`;
}

function addSpan(
  name: string,
  pattern: RegExp,
  render: (body: string, setting: Setting) => string,
): void {
  markdown.inline.ruler.before('escape', name, (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match) return false;
    if (!silent) state.push(name, '', 0).content = match[1];
    state.pos += match[0].length;
    return true;
  });
  markdown.renderer.rules[name] = (tokens, index, _, env) =>
    render(tokens[index].content, env as unknown as Setting);
}

function withFigures(tex: string, { readings }: Setting): string {
  return tex.replace(PLACEHOLDER, (_, source: string) => figureAsTex(readings.get(source)));
}

addSpan('equation', /\$\$([^$]+)\$\$/y, (tex, setting) => {
  return `<span data-equation tabindex="0">${typeset(withFigures(tex, setting), setting, true)}</span>`;
});
addSpan('math', /\$([^$\s](?:[^$]*[^$\s])?)\$/y, (tex, setting) =>
  typeset(withFigures(tex, setting), setting),
);
addSpan('figure', new RegExp(PLACEHOLDER.source, 'y'), (source, setting) =>
  figureAsHtml(setting.readings.get(source), setting),
);

markdown.renderer.rules.link_open = (tokens, index, options, env, renderer) => {
  const term = /^term:(.*)/.exec(String(tokens[index].attrGet('href')))?.[1];
  if (term && env!.isPrinted) return '<a>';
  if (term) {
    tokens[index].attrSet('href', `#/glossary?term=${term}`);
    tokens[index].attrSet('data-term', decodeURIComponent(term));
  }
  return renderer.renderToken(tokens, index, options);
};

export function renderProse(text: string, readings: Readings, inline = false): string {
  return inline ? markdown.renderInline(text, { readings }) : markdown.render(text, { readings });
}

export function renderPrintedProse(
  text: string,
  readings: Readings = new Map(),
  inline = false,
): string {
  return markdown[inline ? 'renderInline' : 'render'](text, { readings, isPrinted: true });
}
