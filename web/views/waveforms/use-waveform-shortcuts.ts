import { ZOOM_STEP } from '#draw';
import { useShortcuts, type Shortcut } from '#state';
import type { Controls } from './controls';
import * as actions from './line-actions';
import { titleOf, valueOf, type SignalLine } from './lines';
import type { JumpKind } from './use-jumps';

const PAN_FRACTION = 0.25;

/** The first key goes back, up or out; the others the other way. */
function pair(keys: string[], label: string, run: (step: 1 | -1) => void): Shortcut {
  return { keys, label, run: (key) => run(key === keys[0] ? -1 : 1) };
}

function axisShortcuts({ view, axis, marks, jumps, open }: Controls): Shortcut[] {
  const jump = (kind: JumpKind) => (direction: 1 | -1) => jumps.jump(kind, direction);
  const { range } = marks;
  return [
    pair(['-', '+', '='], 'Zoom out, in (or the wheel, or a pinch)', (step) =>
      axis.zoom(ZOOM_STEP ** step),
    ),
    pair(['Shift+ArrowLeft', 'Shift+ArrowRight'], 'Pan (or drag)', (step) =>
      axis.pan(step * PAN_FRACTION),
    ),
    { keys: ['0'], label: 'Fit the whole run', run: axis.fit },
    pair([',', '.'], 'Previous, next change of the signal', jump('change')),
    pair(['<', '>'], 'Previous, next operation', jump('operation')),
    pair(['{', '}'], 'Previous, next key bit', jump('key')),
    pair(['[', ']'], 'Previous, next phase', jump('phase')),
    { keys: ['v'], label: 'Type a value to look for', run: () => jumps.askForValue() },
    pair(['N', 'n'], 'Previous, next time at that value', jump('value')),
    pair(['m', 'M'], 'Marker A, B at the cursor', (step) =>
      marks.toggle(step < 0 ? 0 : 1, view.cycle),
    ),
    {
      keys: ['z'],
      label: 'Zoom to the markers',
      run: () => range && axis.change(() => ({ from: range.from, to: range.to + 1 })),
    },
    { keys: ['x'], label: 'Clear the markers', run: marks.clear },
    { keys: ['t'], label: 'Show as a table', run: () => open('table') },
  ];
}

function signalShortcuts({ view, signals, open, say }: Controls): Shortcut[] {
  const { selected } = signals;
  const onLine = (keys: string, label: string, run: (line: SignalLine) => unknown): Shortcut => ({
    keys: keys.split(' '),
    label,
    run: () => selected && run(selected),
  });
  const toggleSplit = (bitsOf: (width: number) => number) => (line: SignalLine) => {
    const bits = bitsOf(actions.rowLine(signals, line).slice.width);
    actions.split(signals, line, line.row.partBits === bits ? undefined : bits);
  };
  return [
    { keys: ['/'], label: 'Add signals', run: () => open('picker') },
    pair(['k', 'j'], 'Select the signal above, below', (step) =>
      actions.selectNeighbour(signals, step),
    ),
    pair(
      ['K', 'J'],
      'Move it up, down (or drag)',
      (step) => selected && actions.move(signals, selected, step),
    ),
    onLine('f', 'Next format', (line) => actions.nextFormat(signals, line)),
    onLine('c', 'Copy the whole value', (line) =>
      actions.copyText(line.format.write(valueOf(line, view.frame)), titleOf(line)).then(say),
    ),
    onLine(
      'b',
      'Split into bits, or join',
      toggleSplit(() => 1),
    ),
    onLine(
      's',
      'Split into Karatsuba segments, or join',
      toggleSplit((width) => actions.segmentBits(view.instruments, width)),
    ),
    onLine('i', 'All formats, ranges and group', () => open('signal')),
    onLine('Delete Backspace', 'Remove it', (line) => actions.remove(signals, line)),
  ];
}

export function useWaveformShortcuts(controls: Controls): void {
  useShortcuts('Waveforms', axisShortcuts(controls));
  useShortcuts('Signals', signalShortcuts(controls));
}
