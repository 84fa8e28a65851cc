import { Download } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { NS_PER_CYCLE } from '#sim';
import { mayWriteRun, trackWork } from '#state';
import { Button, Dialog, formatCount, Notice, Segmented, Spacer } from '#ui';
import type { Controls, WaveDialogProps } from './controls';
import styles from './dialogs.module.css';
import { isSignalLine } from './lines';
import { saveVcd } from './save-vcd';

interface Range {
  readonly id: string;
  readonly label: string;
  readonly from: number;
  readonly to: number;
}

function rangesOf({ view, axis: { viewport }, marks }: Controls): Range[] {
  return [
    { id: 'run', label: 'Whole run', from: 0, to: view.run.totalCycles },
    {
      id: 'visible',
      label: 'Visible',
      from: Math.floor(viewport.from),
      to: Math.ceil(viewport.to) - 1,
    },
    ...(marks.range ? [{ id: 'markers', label: 'Between the markers', ...marks.range }] : []),
  ];
}

const SIGNAL_SETS = [
  { id: 'all', label: 'All' },
  { id: 'shown', label: 'Those on show' },
];

export function VcdDialog({ controls, onClose }: WaveDialogProps): ReactNode {
  const { run, configuration } = controls.view;
  const ranges = rangesOf(controls);
  const [rangeId, setRangeId] = useState('run');
  const [signalSet, setSignalSet] = useState('all');
  const [percent, setPercent] = useState<number | null>(null);
  const [failure, setFailure] = useState('');
  const writing = useRef<AbortController>(null);
  useEffect(() => () => writing.current?.abort(), [run]);

  const { id, from, to } = ranges.find((range) => range.id === rangeId) ?? ranges[0];
  const shown = controls.signals.lines.filter(isSignalLine).map(({ slice }) => slice.name);
  const names = signalSet === 'shown' ? [...new Set(shown)] : undefined;

  async function save(): Promise<void> {
    if (!(await mayWriteRun())) return;
    const { signal } = (writing.current = new AbortController());
    const fileName = `${configuration.core.id}${id === 'run' ? '' : `-${from}-${to}`}.vcd`;
    const onProgress = (share: number): void => setPercent(Math.floor(100 * share));
    setFailure('');
    setPercent(0);
    try {
      await trackWork(saveVcd(run, fileName, { from, to, names, signal, onProgress }));
      onClose();
    } catch (error) {
      if (!signal.aborted) setFailure((error as Error).message);
      setPercent(null);
    }
  }

  return (
    <Dialog title="Save as VCD" onClose={onClose}>
      <div className={styles.stack}>
        <div className={styles.field}>
          <span>Cycles</span>
          <Segmented label="Cycles" options={ranges} value={id} onChange={setRangeId} />
        </div>
        <div className={styles.field}>
          <span>Signals</span>
          <Segmented
            label="Signals"
            options={SIGNAL_SETS}
            value={signalSet}
            onChange={setSignalSet}
          />
        </div>
        <p className={styles.note}>
          A value change dump of cycles {formatCount(from)} to {formatCount(to)}, which GTKWave and
          Surfer open. A cycle lasts a nominal {NS_PER_CYCLE} ns.
        </p>
        {failure && (
          <Notice tone="bad">
            The file could not be written: {failure}. Try fewer cycles or signals.
          </Notice>
        )}
        <div className={styles.row}>
          {percent === null ? (
            <>
              <Spacer />
              <Button variant="primary" icon={Download} onClick={save}>
                Save
              </Button>
            </>
          ) : (
            <>
              <progress aria-label="Written" max={100} value={percent} />
              <Button onClick={() => writing.current?.abort()}>Cancel</Button>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
