/** What can be done to one line, by key or from its dialog. */
import type { Instruments } from '#design';
import { isSignalLine, type SignalLine } from './lines';
import { changeRow, moveRow, removeRows, rowId } from './signal-list';
import { selectLine } from './store';
import type { SignalListControl } from './use-signal-list';

/** The core's own segments where it has them; otherwise the halves of one Karatsuba step. */
export function segmentBits(instruments: Instruments, width: number): number {
  const own =
    instruments.segmentMultiplier?.width ?? instruments.karatsubaTree?.root.children()[0]?.width;
  return own && own < width ? own : Math.ceil(width / 2);
}

/** The line of the whole row, also for one of its parts. */
export function rowLine({ lines }: SignalListControl, line: SignalLine): SignalLine {
  return lines.filter(isSignalLine).find(({ id }) => id === rowId(line.row)) ?? line;
}

export function setFormat(
  { list, setList }: SignalListControl,
  line: SignalLine,
  format: string,
): void {
  setList(changeRow(list, rowId(line.row), { format }));
}

export function nextFormat(control: SignalListControl, line: SignalLine): void {
  const { formats, format } = line;
  setFormat(control, line, formats[(formats.indexOf(format) + 1) % formats.length].id);
}

/** Without `partBits`, joins the parts again. */
export function split(
  { list, setList }: SignalListControl,
  line: SignalLine,
  partBits?: number,
): void {
  setList(changeRow(list, rowId(line.row), { partBits }));
  selectLine(rowId(line.row));
}

/** The nearest line of another row. */
function neighbour(
  control: SignalListControl,
  line: SignalLine,
  step: 1 | -1,
): SignalLine | undefined {
  const rows = control.lines.filter(isSignalLine).filter(({ isPart }) => !isPart);
  return rows[rows.findIndex(({ row }) => row === line.row) + step];
}

/** At the end of its group, a row first crosses into the next group. */
export function move(control: SignalListControl, line: SignalLine, step: 1 | -1): void {
  const other = neighbour(control, line, step);
  if (!other) return;
  const passes = other.group === line.group;
  const side = step > 0 === passes ? 'after' : 'before';
  control.setList(moveRow(control.list, line.row, other.id, side));
  selectLine(line.id);
}

export function remove(control: SignalListControl, line: SignalLine): void {
  const heir = neighbour(control, line, 1) ?? neighbour(control, line, -1);
  control.setList(removeRows(control.list, (row) => row === line.row));
  if (heir) selectLine(heir.id);
}

export function selectNeighbour({ lines, selected }: SignalListControl, step: 1 | -1): void {
  const signalLines = lines.filter(isSignalLine);
  const next = selected && signalLines[signalLines.indexOf(selected) + step];
  if (next) selectLine(next.id);
}

/** Resolves to what to tell the person. */
export async function copyText(text: string, title: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `Copied the whole value of ${title}.`;
  } catch {
    return 'The browser refused the clipboard. Select the value in the signal’s dialog instead.';
  }
}
