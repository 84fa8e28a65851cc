import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--text-muted)' },
  { tag: tags.keyword, color: 'var(--unit-squarer)' },
  { tag: [tags.number, tags.string], color: 'var(--unit-multiplier)' },
  { tag: [tags.labelName, tags.meta], color: 'var(--unit-storage)' },
]);

const BOX = { background: 'var(--surface)', color: 'var(--text)', borderColor: 'var(--border)' };

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--text-sm)', borderTop: '1px solid var(--border)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '18px' },
  '.cm-gutters': { background: 'var(--surface-sunken)', color: 'var(--text-muted)', border: '0' },
  '.cm-cursor': { borderLeftColor: 'var(--text)' },
  '.cm-selectionBackground': { background: 'var(--accent-soft) !important' },
  '.cm-running': { boxShadow: 'inset 3px 0 var(--accent)' },
  '.cm-values::after': {
    content: 'attr(data-values)',
    marginLeft: '3ch',
    padding: '0 4px',
    borderRadius: '3px',
    background: 'var(--surface-hover)',
    color: 'var(--text-muted)',
    fontSize: 'var(--text-xs)',
  },
  '.cm-panels': BOX,
  '.cm-tooltip': { ...BOX, maxWidth: 'min(560px, 90vw)', boxShadow: 'var(--shadow)' },
  '.cm-panel .cm-button, .cm-panel .cm-textfield': {
    ...BOX,
    borderRadius: 'var(--radius)',
    fontSize: 'inherit',
  },
  '.cm-panel.cm-search label': { fontSize: 'inherit' },
  '.cm-panel.cm-search [name=close]': { color: 'inherit' },
  '.cm-searchMatch': { background: 'var(--highlight) !important' },
  '.cm-deletedChunk': { background: 'var(--bad-soft) !important' },
  '.cm-changedLine': { background: 'var(--good-soft) !important' },
  // Their own marks are missing from most fonts.
  '.cm-collapsedLines:before, .cm-collapsedLines:after': { content: '"…" !important' },
  '.cm-collapsedLines': {
    background: 'var(--surface-sunken) !important',
    color: 'var(--text-muted) !important',
  },
});

/** The page's own colours, in the light and the dark. */
export const editorTheme: Extension = [syntaxHighlighting(COLOURS), THEME];
