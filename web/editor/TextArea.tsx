import { setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { annotate, type Annotations } from './annotations';
import type { EditorFile } from './editor-files';
import styles from './Editor.module.css';
import type { Finding } from './findings';
import { diagnosticOf, diffAgainst, showText, stateFor } from './text-state';

interface TextAreaProps {
  readonly id: string;
  readonly file: EditorFile;
  readonly findings: readonly Finding[];
  readonly annotations: Annotations;
  readonly showsDiff: boolean;
  /** For the toolbar's commands. */
  readonly editor: RefObject<EditorView | null>;
}

/** One file. It is mounted anew for another. */
export function TextArea({
  id,
  file,
  findings,
  annotations,
  showsDiff,
  editor,
}: TextAreaProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const opened = useRef(file);
  useEffect(() => {
    const state = stateFor(id, opened.current);
    const scrollTo = EditorView.scrollIntoView(state.selection.main, { y: 'center' });
    const view = (editor.current = new EditorView({ parent: parent.current!, state, scrollTo }));
    return () => view.destroy();
  }, [id, editor]);

  useEffect(() => showText(editor.current!, file.text), [editor, file.text]);
  useEffect(
    () => editor.current!.dispatch({ effects: annotate.of(annotations) }),
    [editor, annotations],
  );
  const original = showsDiff ? file.original : null;
  useEffect(() => editor.current!.dispatch(diffAgainst(original)), [editor, original]);
  // Once set, the marks move with the text, until the next build replaces them.
  useEffect(() => {
    const view = editor.current!;
    const here = findings.filter((finding) => finding.file.key === file.key);
    view.dispatch(
      setDiagnostics(
        view.state,
        here.map((each) => diagnosticOf(each, view.state.doc)),
      ),
    );
  }, [editor, findings, file.key]);

  return <div ref={parent} className={styles.text} />;
}
