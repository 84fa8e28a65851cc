import { List } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { SourceLine } from '#design';
import { MissingNameError } from '#sim';
import { useHighlight, useLinkState, type ViewProps } from '#state';
import { Button, Spacer, Toolbar } from '#ui';
import { useCatalogue } from '../waveforms/catalogue';
import { addSignals } from '../waveforms/store';
import { Code } from './Code';
import { instancesByFile } from './instances';
import { sourceFiles, type SourceFile } from './source-files';
import styles from './Source.module.css';
import { ValueList, ValueTip, type Pointed } from './Values';

function FileOptions({ files }: { files: readonly SourceFile[] }): ReactNode {
  return [...new Set(files.map(({ group }) => group))].map((group) => (
    <optgroup key={group} label={group}>
      {files
        .filter((file) => file.group === group)
        .map(({ path, label }) => (
          <option key={path} value={path}>
            {label}
          </option>
        ))}
    </optgroup>
  ));
}

function nameOf(target: EventTarget | null): Pointed | null {
  if (!(target instanceof HTMLElement) || !target.dataset.name) return null;
  return { name: target.dataset.name, box: target.getBoundingClientRect() };
}

/** The text is wanted most when an edit has taken away a signal that these are read from. */
function linesInProgress({ instruments, frame }: ViewProps): SourceLine[] {
  try {
    return instruments.program?.lines(frame) ?? [];
  } catch (error) {
    if (error instanceof MissingNameError) return [];
    throw error;
  }
}

/** The text that was compiled, with the model's values behind its names, and the microprogram. */
export default function SourcePanel(view: ViewProps): ReactNode {
  const { configuration, instruments, sources, run, frame } = view;
  const catalogue = useCatalogue(view);
  const files = useMemo(
    () => sourceFiles({ configuration, instruments, sources }, run.manifest),
    [configuration, instruments, sources, run],
  );
  const allInstances = useMemo(() => {
    const paths = [...run.signals.map(({ name }) => name), ...run.parameters.keys()];
    return instancesByFile(run.manifest, paths);
  }, [run]);

  const [chosenFile, chooseFile] = useLinkState('file');
  const [chosenInstance, chooseInstance] = useLinkState('instance');
  const [listed, setListed] = useState(false);
  const [pointed, setPointed] = useState<Pointed | null>(null);

  // Until a file is chosen, the panel follows the microprogram from one listing to the next.
  const current = linesInProgress(view);
  const topFile = run.manifest.modules[run.manifest.top].file;
  const wanted = [chosenFile, current[0]?.file, instruments.program?.files[0], topFile];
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

  const values = instance && { run, frame, catalogue, instance };
  return (
    <div className={styles.panel}>
      <Toolbar>
        <select
          aria-label="File"
          value={file.path}
          onChange={(event) => chooseFile(event.target.value)}
        >
          <FileOptions files={files} />
        </select>
        {instances.length > 1 && (
          <select
            aria-label="Instance"
            value={instance.path}
            onChange={(event) => chooseInstance(event.target.value)}
          >
            {instances.map(({ path }) => (
              <option key={path} value={path}>
                {path.slice(0, -1)}
              </option>
            ))}
          </select>
        )}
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
      </Toolbar>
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
          <Code key={file.path} file={file} instance={instance} current={currentLines} />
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
