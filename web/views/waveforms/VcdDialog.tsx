import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NS_PER_CYCLE } from '#sim';
import { messageOf, useFileWriting } from '#state';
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
  const [failure, setFailure] = useState('');
  const { percent, write, cancel } = useFileWriting(run);

  const { id, from, to } = ranges.find((range) => range.id === rangeId) ?? ranges[0];
  const shown = controls.signals.lines.filter(isSignalLine).map(({ slice }) => slice.name);
  const names = signalSet === 'shown' ? [...new Set(shown)] : undefined;

  function save(): void {
    const fileName = `${configuration.core.id}${id === 'run' ? '' : `-${from}-${to}`}.vcd`;
    setFailure('');
    write((writing) => saveVcd(run, fileName, { from, to, names, ...writing })).then(
      (isWritten) => isWritten && onClose(),
      (error) => setFailure(messageOf(error)),
    );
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
              <Button onClick={cancel}>Cancel</Button>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
