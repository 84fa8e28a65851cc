/** The Source tab of a design that this browser keeps. It needs no run, so a broken design can be mended. */
import { redo, undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import { EditorView } from '@codemirror/view';
import { Diff, Redo2, Search, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { CORES } from '#cores';
import { connect, useIsTyping, useSketches, type Sketch } from '#engine';
import type { Sources } from '#sim';
import {
  formatLink,
  patchLink,
  trackWork,
  useBusy,
  useLink,
  useSession,
  type ViewProps,
} from '#state';
import { IconButton, Spacer, Toolbar } from '#ui';
import { FileChoice, InstanceChoice, sourceFiles } from '#views';
import { baseIn, editorFiles, type EditorFile } from './editor-files';
import styles from './Editor.module.css';
import { FindingList } from './FindingList';
import { findingsIn, type Finding } from './findings';
import { SketchMenu, UnsavedNotice } from './SketchMenu';
import { diagnosticOf } from './text-state';
import { TextArea } from './TextArea';
import { useAnnotations, useInstances } from './use-annotations';

interface EditorProps {
  readonly id: string;
  /** The last good run, if there has been one. */
  readonly view: ViewProps | null;
}

function useFiles(sketch: Sketch, ours: Sources): EditorFile[] {
  const shown = useSession((session) => session.shown);
  const built = useMemo(
    () =>
      shown && { own: shown.configuration.core.own, files: sourceFiles(shown, shown.run.manifest) },
    [shown],
  );
  return useMemo(() => editorFiles(sketch, ours, built), [sketch, ours, built]);
}

/** They are placed once for each build, and stay while the next is under way. */
function useFindings(files: readonly EditorFile[]): readonly Finding[] {
  const [findings, setFindings] = useState<readonly Finding[]>([]);
  const latest = useRef(files);
  useEffect(() => {
    latest.current = files;
  });
  const problem = useSession((session) => session.problem);
  const run = useSession((session) => session.shown?.run);
  const isBuilding = useSession((session) => session.activity !== null);
  useEffect(() => {
    if (isBuilding) return;
    const failure = problem?.kind === 'build' && {
      ...problem,
      text: problem.message,
      severity: 'error' as const,
    };
    const found = findingsIn(failure ? [failure] : (run?.messages.lint ?? []), latest.current);
    setFindings(found);
    useSession.setState({ isProblemListed: failure && found.length > 0 });
  }, [problem, run, isBuilding]);
  return findings;
}

function SketchEditor({
  id,
  view,
  sketch,
  ours,
}: EditorProps & { sketch: Sketch; ours: Sources }): ReactNode {
  const query = useLink((link) => link.query);
  const files = useFiles(sketch, ours);
  const file = files.find(({ key, toolPath }) => [key, toolPath].includes(query.file)) ?? files[0];
  const findings = useFindings(files);
  const instances = useInstances(view, file);
  const instance = instances.find(({ path }) => path === query.instance) ?? instances[0];
  const [showsValues, setShowsValues] = useState(true);
  const annotations = useAnnotations(view, file, showsValues ? instance : undefined);
  const [showsDiff, setShowsDiff] = useState(false);
  const editor = useRef<EditorView>(null);
  const base = CORES.find((core) => core.id === baseIn(sketch));

  // A first edit moves a file in the list, which must not change the one that is open.
  useEffect(() => patchLink({ file: file.key }), [file.key]);

  const [opened, setOpened] = useState<{ finding: Finding }>();
  useEffect(() => {
    const text = editor.current;
    if (!opened || !text) return;
    const anchor = diagnosticOf(opened.finding, text.state.doc).from;
    text.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    text.focus();
  }, [opened]);
  function open(finding: Finding): void {
    patchLink({ file: finding.file.key });
    setOpened({ finding });
  }

  const valuesItem = {
    label: `${showsValues ? 'Hide' : 'Show'} the values`,
    run: () => setShowsValues(!showsValues),
  };
  return (
    <div className={styles.editor}>
      <Toolbar>
        <FileChoice files={files.map((each) => ({ ...each, path: each.key }))} chosen={file.key} />
        <InstanceChoice instances={instances} chosen={instance} />
        <span className={styles.state}>
          {file.path === null
            ? `${sketch.editable ? 'Given' : 'Generated'}, so it cannot be edited`
            : sketch.isUnsaved
              ? 'Not saved'
              : 'Saved in this browser'}
        </span>
        <Spacer />
        {base && !sketch.editable && <a href={formatLink(base.id, query)}>Open the original</a>}
        <span className={styles.commands}>
          <IconButton icon={Undo2} label="Undo" onClick={() => undo(editor.current!)} />
          <IconButton icon={Redo2} label="Redo" onClick={() => redo(editor.current!)} />
          <IconButton
            icon={Search}
            label="Search and replace"
            onClick={() => openSearchPanel(editor.current!)}
          />
          <IconButton
            icon={Diff}
            label="Show the changes"
            aria-pressed={showsDiff}
            onClick={() => setShowsDiff(!showsDiff)}
          />
          <SketchMenu id={id} sketch={sketch} more={[valuesItem]} />
        </span>
      </Toolbar>
      <UnsavedNotice id={id} sketch={sketch} />
      <TextArea
        key={`${file.key} ${file.path}`}
        {...{ id, file, findings, annotations, editor }}
        showsDiff={showsDiff}
      />
      <FindingList findings={findings} onOpen={open} />
    </div>
  );
}

export default function Editor({ id, view }: EditorProps): ReactNode {
  const sketch = useSketches((sketches) => sketches[id]);
  const [ours, setOurs] = useState<Sources>();
  // A person's own files can be edited even while the server is gone.
  useEffect(
    () =>
      void trackWork(
        connect()
          .then((backend) => backend.sources())
          .then(setOurs, () => setOurs({})),
      ),
    [],
  );
  useBusy(useIsTyping());
  return sketch && ours && <SketchEditor key={id} {...{ id, view, sketch, ours }} />;
}
