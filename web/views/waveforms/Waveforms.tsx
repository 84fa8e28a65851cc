import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useViewport } from '#draw';
import { useExportItems, type ViewProps } from '#state';
import { useSize } from '#ui';
import { catalogueOf } from './catalogue';
import type { Controls, DialogName } from './controls';
import { defaultSpanFor, layoutFor } from './layout';
import { SignalDialog } from './SignalDialog';
import { SignalPicker } from './SignalPicker';
import { useWaveformStore } from './store';
import { useJumps } from './use-jumps';
import { useMarkers } from './use-markers';
import { useSignalList } from './use-signal-list';
import { useWaveformShortcuts } from './use-waveform-shortcuts';
import { ValueTable } from './ValueTable';
import { VcdDialog } from './VcdDialog';
import { WaveBody } from './WaveBody';
import styles from './Waveforms.module.css';
import { WaveToolbar } from './WaveToolbar';

const DIALOGS = { picker: SignalPicker, signal: SignalDialog, table: ValueTable, vcd: VcdDialog };

export function Waveforms(view: ViewProps): ReactNode {
  const { run, cycle } = view;
  const [box, { width }] = useSize();
  const layout = layoutFor(width);
  const [dialog, open] = useState<DialogName | null>(null);
  // A message is about one moment, and goes when the cursor moves on.
  const [message, setMessage] = useState({ text: '', cycle });
  const say = (text: string): void => setMessage({ text, cycle });
  if (message.text && message.cycle !== cycle) say('');

  const { totalCycles } = run;
  const axis = useViewport({
    linkKey: 'zoom',
    totalCycles,
    cycle,
    defaultSpan: width > 0 ? defaultSpanFor(width, totalCycles) : null,
  });
  const signals = useSignalList(view.instruments, catalogueOf(view), layout.stacked);
  const marks = useMarkers(totalCycles);
  const jumps = useJumps(view, signals.selected, say);
  const controls: Controls = { view, axis, signals, marks, jumps, open, say };

  useWaveformShortcuts(controls);
  useExportItems([
    {
      label: 'Waveforms as VCD',
      hint: 'For GTKWave or Surfer: the run or a range',
      run: () => open('vcd'),
    },
  ]);
  useEffect(() => {
    useWaveformStore.setState({ viewport: axis.viewport });
    return () => useWaveformStore.setState({ viewport: null });
  }, [axis.viewport]);

  const OpenDialog = dialog && DIALOGS[dialog];
  const sizes = { '--labels': `${layout.labelWidth}px`, '--line': `${layout.lineHeight}px` };
  return (
    <div
      ref={box}
      className={styles.waveforms}
      data-stacked={layout.stacked}
      style={sizes as CSSProperties}
    >
      <WaveToolbar controls={controls} message={message.text} />
      {width > 0 && <WaveBody controls={controls} layout={layout} />}
      {OpenDialog && <OpenDialog controls={controls} onClose={() => open(null)} />}
    </div>
  );
}
