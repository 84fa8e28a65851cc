export interface ScriptRun {
  readonly text: string;
  readonly script: 'normal' | 'sub' | 'super';
}

/** Splits a label in which `A_{2}` is a subscript and `x^{113}` a superscript. */
export function scriptRuns(label: string): ScriptRun[] {
  return label
    .split(/([_^]\{[^{}]*\})/)
    .map((part, index): ScriptRun =>
      index % 2 === 0
        ? { text: part, script: 'normal' }
        : { text: part.slice(2, -1), script: part[0] === '_' ? 'sub' : 'super' },
    )
    .filter(({ text }) => text !== '');
}

/** The label for places without markup, such as a tooltip: `A2`, `x^113`. */
export function plainText(label: string): string {
  return scriptRuns(label)
    .map(({ text, script }) => (script === 'super' ? `^${text}` : text))
    .join('');
}
