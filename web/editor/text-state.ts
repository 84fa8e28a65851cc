/** The state of each file's editor. It outlives the panel, so that undo does. */
import { indentWithTab } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { lintGutter, type Diagnostic } from '@codemirror/lint';
import { unifiedMergeView } from '@codemirror/merge';
import { search, searchKeymap } from '@codemirror/search';
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  type Text,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { minimalSetup } from 'codemirror';
import QuickLRU from 'quick-lru';
import { settleSketches } from '#engine';
import { languageOf } from '#views';
import { annotations } from './annotations';
import { saveFile, type EditorFile } from './editor-files';
import type { Finding } from './findings';
import { editorTheme } from './theme';

const states = new QuickLRU<string, EditorState>({ maxSize: 50 });
const fromElsewhere = Annotation.define<boolean>();
const diff = new Compartment();

function runNow(): boolean {
  settleSketches();
  return true;
}

export function stateFor(id: string, { key, path, label, text }: EditorFile): EditorState {
  const name = JSON.stringify([id, key, path]);
  const extensions: Extension = [
    keymap.of([
      { key: 'Mod-Enter', run: runNow },
      { key: 'Mod-s', run: runNow },
      indentWithTab,
      ...searchKeymap,
    ]),
    ...[minimalSetup, lintGutter(), lineNumbers(), bracketMatching(), search({ top: true })],
    ...[languageOf(key), editorTheme, annotations, diff.of([])],
    EditorState.readOnly.of(path === null),
    EditorView.contentAttributes.of({ 'aria-label': `Text of ${label}`, tabindex: '0' }),
    EditorView.updateListener.of(({ state, docChanged, transactions }) => {
      states.set(name, state);
      const isTyped = docChanged && !transactions.some((each) => each.annotation(fromElsewhere));
      if (isTyped && path !== null) saveFile(id, path, state.doc.toString());
    }),
  ];
  return states.get(name) ?? EditorState.create({ doc: text, extensions });
}

/** Takes over what another tab has written. Only the part that differs changes, so the cursor stays. */
export function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [before, after] = [0, 0];
  while (before < shorter && old[before] === text[before]) before++;
  while (before + after < shorter && old.at(-1 - after) === text.at(-1 - after)) after++;
  const changes = {
    from: before,
    to: old.length - after,
    insert: text.slice(before, text.length - after),
  };
  view.dispatch({ changes, annotations: fromElsewhere.of(true) });
}

export function diffAgainst(original: string | null): TransactionSpec {
  const options = { mergeControls: false, collapseUnchanged: { margin: 3 } };
  return {
    effects: diff.reconfigure(original === null ? [] : unifiedMergeView({ original, ...options })),
  };
}

/** The word at the column, or else the whole line. */
export function diagnosticOf({ line, column, severity, message }: Finding, doc: Text): Diagnostic {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const start = column ? Math.min(column - 1, text.length) : Math.max(0, text.search(/\S/));
  const word = column && /^(\w+|\S+)/.exec(text.slice(start))?.[0].length;
  return { from: from + start, to: word ? from + start + word : to, severity, message };
}
