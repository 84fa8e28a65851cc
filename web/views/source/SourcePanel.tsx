import { List, Pencil } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useBackend } from '#engine';
import { declarationOf, identifierOf } from '#sim';
import { askToEdit, useCriticalPath, useHighlight, useLinkState, type ViewProps } from '#state';
import { Button, Spacer, Toolbar } from '#ui';
import { PathBar } from '../critical-path/PathBar';
import { catalogueOf } from '../waveforms/catalogue';
import { addSignals } from '../waveforms/store';
import { FileChoice, InstanceChoice } from './choices';
import { Code } from './Code';
import { instancesByFile } from './instances';
import { linesInProgress, sourceFiles } from './source-files';
import styles from './Source.module.css';
import { ValueList, ValueTip, type Pointed } from './Values';

function nameOf(target: EventTarget | null): Pointed | null {
  if (!(target instanceof HTMLElement) || !target.dataset.name) return null;
  return { name: target.dataset.name, box: target.getBoundingClientRect() };
}

/** The text that was compiled, with the model's values behind its names, and the microprogram. */
export default function SourcePanel(view: ViewProps): ReactNode {
  const { configuration, instruments, sources, run, frame } = view;
  const catalogue = catalogueOf(view);
  const files = useMemo(
    () => sourceFiles({ configuration, instruments, sources }, run.manifest),
    [configuration, instruments, sources, run],
  );
  const allInstances = useMemo(() => instancesByFile(run), [run]);

  const [chosenFile] = useLinkState('file');
  const [chosenInstance] = useLinkState('instance');
  const [listed, setListed] = useState(false);
  const [pointed, setPointed] = useState<Pointed | null>(null);

  const routed = useCriticalPath(view);
  const onPath = (routed?.criticalPath.signals ?? []).flatMap((signal) => {
    const declared = declarationOf(run.manifest, signal);
    return declared ? { ...declared, name: identifierOf(signal) } : [];
  });

  // Until a file is chosen, the panel follows the microprogram from one listing to the next.
  const current = linesInProgress(view);
  const topFile = run.manifest.modules[run.manifest.top].file;
  const wanted = [
    chosenFile,
    onPath[0]?.file,
    current[0]?.file,
    instruments.program?.files[0],
    topFile,
  ];
  const file =
    wanted.map((path) => files.find((each) => each.path === path)).find(Boolean) ?? files[0];
  const instances = allInstances.get(file.path) ?? [];
  const instance = instances.find(({ path }) => path === chosenInstance) ?? instances[0];
  const currentLines = current.filter((each) => each.file === file.path).map(({ line }) => line);

  const signalsOf = (name?: Pointed | null): string[] =>
    (name && instance?.names.get(name.name)?.filter(catalogue.facts)) || [];
  function point(name: Pointed | null): void {
    setPointed(name);
    if (name || pointed) useHighlight.getState().setHighlight(name && { signals: signalsOf(name) });
  }
  useEffect(() => () => useHighlight.getState().setHighlight(null), []);

  const canBuild = useBackend()?.canBuild;
  const values = instance && { run, frame, catalogue, instance };
  return (
    <div className={styles.panel}>
      <Toolbar>
        <FileChoice files={files} chosen={file.path} />
        <InstanceChoice instances={instances} chosen={instance} />
        <span className={styles.hint}>
          {hintFor(currentLines, Boolean(instance), instruments.program?.files.includes(file.path))}
        </span>
        <Spacer />
        {instance && (
          <Button
            variant="quiet"
            icon={List}
            aria-pressed={listed}
            onClick={() => setListed(!listed)}
          >
            Values
          </Button>
        )}
        {canBuild && (
          <Button variant="quiet" icon={Pencil} onClick={() => askToEdit(file.path)}>
            Edit
          </Button>
        )}
      </Toolbar>
      {routed && <PathBar routed={routed} manifest={run.manifest} />}
      <div className={styles.body}>
        <div
          className={styles.text}
          onMouseOver={(event) => point(nameOf(event.target))}
          onMouseLeave={() => point(null)}
          onScrollCapture={({ currentTarget }) =>
            point(nameOf(currentTarget.querySelector('[data-name]:hover')))
          }
          onDoubleClick={(event) => addSignals(signalsOf(nameOf(event.target)))}
        >
          <Code
            key={file.path}
            file={file}
            instance={instance}
            current={currentLines}
            critical={onPath.filter((each) => each.file === file.path)}
          />
        </div>
        {values && listed && <ValueList {...values} />}
      </div>
      {values && pointed && <ValueTip {...values} pointed={pointed} />}
    </div>
  );
}

function hintFor(current: readonly number[], hasValues: boolean, isListing = false): string {
  const numbers = [...new Set(current)].sort((a, b) => a - b);
  if (numbers.length > 0)
    return `Running ${numbers.length > 1 ? 'lines' : 'line'} ${numbers.join(', ')}`;
  if (isListing) return 'No line of this listing runs in this cycle.';
  if (hasValues) return 'Point at a name for its value; double-click to plot it.';
  return 'The model exposes no signals of this file.';
}
