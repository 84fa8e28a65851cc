import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFrames } from '#engine';
import { Button, Dialog, formatCount, Spacer } from '#ui';
import type { WaveDialogProps } from './controls';
import styles from './dialogs.module.css';
import { fitValue } from './formats';
import { isSignalLine, titleOf, valueOf } from './lines';

const PAGE_CYCLES = 6;
const VALUE_CHARS = 12;

/** The text alternative of the canvas: the signals on show, from the cursor on. */
export function ValueTable({ controls: { view, signals }, onClose }: WaveDialogProps): ReactNode {
  const { run, cycle } = view;
  const [wanted, setFirst] = useState(cycle);
  const lastPage = Math.max(0, run.totalCycles + 1 - PAGE_CYCLES);
  const first = Math.min(Math.max(wanted, 0), lastPage);
  const frames = useFrames(run, first, first + PAGE_CYCLES) ?? [];
  return (
    <Dialog title="Waveforms as a table" wide onClose={onClose}>
      <div className={styles.stack}>
        <div role="group" aria-label="Values" tabIndex={0} className={styles.table}>
          <table>
            <thead>
              <tr>
                <th scope="col">Signal</th>
                {frames.map((frame) => (
                  <th key={frame.cycle} scope="col" aria-current={frame.cycle === cycle}>
                    Cycle {formatCount(frame.cycle)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {signals.lines.filter(isSignalLine).map((line) => (
                <tr key={line.id}>
                  <th scope="row">{titleOf(line)}</th>
                  {frames.map((frame, index) => {
                    const value = valueOf(line, frame);
                    const changed = index > 0 && value !== valueOf(line, frames[index - 1]);
                    const text = fitValue(line.format, value, VALUE_CHARS);
                    return (
                      <td key={frame.cycle} title={line.format.write(value)}>
                        {changed ? <strong>{text}</strong> : text}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <div className={styles.row}>
          <span className={styles.note}>
            Simulated values. Those that have just changed are bold.
          </span>
          <Spacer />
          <Button
            icon={ChevronLeft}
            disabled={first === 0}
            onClick={() => setFirst(first - PAGE_CYCLES)}
          >
            Earlier
          </Button>
          <Button
            icon={ChevronRight}
            disabled={first === lastPage}
            onClick={() => setFirst(first + PAGE_CYCLES)}
          >
            Later
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
