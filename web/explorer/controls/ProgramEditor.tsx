import { StreamLanguage } from '@codemirror/language';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { minimalSetup } from 'codemirror';
import { Play } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { editorTheme } from '#pages/editor';
import { disclose, retype, useSession, type Session } from '#state';
import { Button, Notice, Spacer, Toolbar } from '#ui';
import styles from './controls.module.css';

const LISTING = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(#|;|\/\/).*/)) return 'comment';
    if (stream.match(/^[\w.]+:/)) return 'labelName';
    const startsLine = stream.string.slice(0, stream.pos).match(/^\s*([\w.]+:)?\s*$/);
    if (stream.match(/^[\w.]+/)) return startsLine ? 'keyword' : null;
    stream.next();
    return null;
  },
});

function programOf({ typed, configuration }: Session): string {
  return disclose(typed.program ?? configuration?.inputs.program ?? '');
}

function isEdited({ state }: EditorView): boolean {
  return !state.doc.eq(state.toText(programOf(useSession.getState())));
}

function showProgram(view: EditorView): void {
  if (!isEdited(view)) return;
  const insert = programOf(useSession.getState());
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
}

function run(view: EditorView): boolean {
  retype('program', view.state.doc.toString());
  useSession.setState({ hasUnrunProgram: false });
  // An empty text runs the usual program.
  showProgram(view);
  return true;
}

function runIfEdited(view: EditorView): void {
  if (useSession.getState().hasUnrunProgram) run(view);
}

/** Leaving the editor runs the program too, so that no edit is ever lost. */
export default function ProgramEditor(): ReactNode {
  const text = useSession(programOf);
  const refusal = useSession((s) => s.refusals.find(({ field }) => field === 'program')?.message);
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current!,
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run }]),
        minimalSetup,
        lineNumbers(),
        LISTING,
        editorTheme,
        EditorView.contentAttributes.of({ 'aria-label': 'Program text', tabindex: '0' }),
        EditorView.domEventHandlers({ blur: (_, blurred) => runIfEdited(blurred) }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) useSession.setState({ hasUnrunProgram: isEdited(update.view) });
        }),
      ],
    });
    editor.current = view;
    return () => {
      // On a phone, a tap on another tab leaves the focus in the editor.
      runIfEdited(view);
      view.destroy();
    };
  }, []);

  useEffect(() => showProgram(editor.current!), [text]);

  return (
    <div className={styles.editor}>
      <Toolbar>
        <span>Your program is assembled, loaded into the core and run on the RTL.</span>
        <Spacer />
        <Button
          variant="primary"
          icon={Play}
          title="Ctrl+Enter"
          onClick={() => run(editor.current!)}
        >
          Run program
        </Button>
      </Toolbar>
      {refusal && (
        <div className={styles.editorRefusal}>
          <Notice tone="bad" silent>
            {refusal}
          </Notice>
        </div>
      )}
      <div ref={parent} />
    </div>
  );
}
