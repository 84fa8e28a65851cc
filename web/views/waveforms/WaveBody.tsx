import { useCallback, useRef, useState, type ReactNode } from 'react';
import { CursorLayer, Ruler, usePanZoom, usePictureExport } from '#draw';
import { useBusy } from '#state';
import { Placeholder, useSize } from '#ui';
import type { Controls } from './controls';
import { fitValue } from './formats';
import type { Layout } from './layout';
import { LineLabel } from './LineLabel';
import { isSignalLine, valueOf } from './lines';
import { selectLine } from './store';
import { useLineScroll } from './use-line-scroll';
import { useWholeList } from './use-whole-list';
import styles from './Waveforms.module.css';
import { WavePlot } from './WavePlot';

const BLOCK_LINES = 4;
/** A list up to this long is drawn whole, so that scrolling never redraws it. */
const MAX_WHOLE_LINES = 32;

/** Of a longer list only the lines near the visible ones exist, in blocks, so scrolling seldom redraws. */
function drawnLines(count: number, block: number, visible: number): [first: number, end: number] {
  if (count <= MAX_WHOLE_LINES) return [0, count];
  const first = Math.max(0, (block - 0.5) * BLOCK_LINES);
  return [Math.min(first, count), Math.min((block + 1) * BLOCK_LINES + visible, count)];
}

/** The ruler and the lines, which scroll under it. */
export function WaveBody({ controls, layout }: { controls: Controls; layout: Layout }): ReactNode {
  const { view, axis, signals, marks, open } = controls;
  const { lines } = signals;
  const { lineHeight, valueChars } = layout;
  const { prepared, onDrawn } = useWholeList();
  const exported = usePictureExport('Waveforms', prepared);
  const scroller = useRef<HTMLDivElement>(null);
  const [gauge, { height }] = useSize();
  const [rulerBox, { width }] = useSize();
  useBusy(width === 0);
  const [block, setBlock] = useState(0);
  const [first, end] = drawnLines(lines.length, block, Math.ceil(height / lineHeight));
  const [firstLabel, endOfLabels] = onDrawn ? [0, lines.length] : [first, end];

  const recordScroll = useLineScroll(scroller, signals, lineHeight);

  const gestures = usePanZoom({
    control: axis,
    onTap(cycle, y) {
      const line = lines[Math.floor(y / lineHeight)];
      if (line?.kind === 'signal') selectLine(line.id);
      view.seek(cycle);
    },
    onVerticalDrag: (pixels) => scroller.current?.scrollBy(0, pixels),
  });

  const openDetails = useCallback(() => open('signal'), [open]);
  const onAxis = { viewport: axis.viewport, width, cycle: view.cycle, markers: marks.markers };
  return (
    <div ref={exported} className={styles.body}>
      <div ref={gauge} className={styles.gauge} />
      <div
        ref={scroller}
        role="group"
        aria-label="Signals and their waveforms"
        tabIndex={0}
        className={styles.scroller}
        data-export="whole"
        onScroll={({ currentTarget }) => {
          setBlock(Math.floor(currentTarget.scrollTop / (BLOCK_LINES * lineHeight)));
          recordScroll();
        }}
      >
        <div className={styles.head}>
          <div className={styles.columns} aria-hidden>
            <span>Signal</span>
            <span>Simulated value</span>
          </div>
          <div ref={rulerBox}>{width > 0 && <Ruler {...onAxis} seek={view.seek} />}</div>
        </div>
        <div className={styles.lines} style={{ height: lines.length * lineHeight }}>
          <ul aria-label="Signals">
            {lines.slice(firstLabel, endOfLabels).map((line, index) => (
              <LineLabel
                key={line.id}
                line={line}
                top={(firstLabel + index) * lineHeight}
                leads={line.group !== lines[firstLabel + index - 1]?.group}
                value={
                  isSignalLine(line)
                    ? fitValue(line.format, valueOf(line, view.frame), valueChars)
                    : ''
                }
                signals={signals}
                onOpen={openDetails}
              />
            ))}
          </ul>
          <div className={styles.divider} />
          <div className={styles.plot} data-testid="wave-plot" {...gestures}>
            {width > 0 && (
              <WavePlot
                run={view.run}
                viewport={axis.viewport}
                {...{ lines, first, end, lineHeight, width }}
                onAllDrawn={onDrawn}
              />
            )}
            {lines.length === 0 && <Placeholder>No signals. Choose “Add signals”.</Placeholder>}
            <CursorLayer {...onAxis} />
          </div>
        </div>
      </div>
    </div>
  );
}
