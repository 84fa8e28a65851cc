import { useCallback, useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import {
  Canvas,
  drawPhaseBorders,
  levelFor,
  replayProgress,
  useTiles,
  type Surface,
  type Viewport,
} from '#draw';
import type { RunHandle } from '#engine';
import type { Slice, Span, Wave } from '#sim';
import { formatCount } from '#ui';
import { drawWaves } from './draw-waves';
import { isSignalLine, type Line, type SignalLine } from './lines';
import styles from './Waveforms.module.css';

/** Lines this near the visible ones are replayed with them, as a second replay costs far more. */
const LINES_AHEAD = 24;

interface SliceTrack {
  readonly id: string;
  readonly slice: Slice;
}

interface WavePlotProps {
  readonly run: RunHandle;
  readonly lines: readonly Line[];
  /** The lines to draw: `first` to `end - 1`. */
  readonly first: number;
  readonly end: number;
  readonly lineHeight: number;
  readonly viewport: Viewport;
  readonly width: number;
  /** Given while a saved picture waits for all the lines. */
  readonly onAllDrawn?: () => void;
}

function trackOf({ slice }: SignalLine): SliceTrack {
  return { id: `${slice.name} ${slice.low} ${slice.width}`, slice };
}

export function WavePlot(props: WavePlotProps): ReactNode {
  const { run, lines, first, end, lineHeight, viewport, width, onAllDrawn } = props;
  const wantsAll = onAllDrawn !== undefined;
  const load = useCallback(
    (tracks: readonly SliceTrack[], span: Span, signal: AbortSignal): Promise<Wave[]> =>
      run.waves(
        tracks.map(({ slice }) => slice),
        span,
        { signal },
      ),
    [run],
  );
  const tiles = useTiles(run.totalCycles, load);
  const level = levelFor(viewport, width);
  const tracks = useMemo(() => {
    const near = wantsAll
      ? lines
      : lines.slice(Math.max(0, first - LINES_AHEAD), end + LINES_AHEAD);
    const all = near.filter(isSignalLine).map(trackOf);
    return [...new Map(all.map((track) => [track.id, track])).values()];
  }, [lines, first, end, wantsAll]);
  useLayoutEffect(() => tiles.request(tracks, viewport, level), [tiles, tracks, viewport, level]);

  const drawLines = useCallback(
    (surface: Surface, some: readonly Line[]) => {
      drawPhaseBorders(surface, run.phases, viewport);
      drawWaves(surface, {
        lines: some,
        lineHeight,
        viewport,
        piecesOf: (line, range) => tiles.pieces(trackOf(line), range, level),
      });
    },
    [run, lineHeight, viewport, tiles, level],
  );
  const draw = useCallback(
    (surface: Surface) => drawLines(surface, lines.slice(first, end)),
    [drawLines, lines, first, end],
  );
  const progress = useMemo(
    () => replayProgress(tracks.flatMap((track) => tiles.pieces(track, viewport, level))),
    [tiles, tracks, viewport, level],
  );
  useEffect(() => {
    if (progress === null) onAllDrawn?.();
  });

  const cycles = `${formatCount(Math.floor(viewport.from))} to ${formatCount(Math.ceil(viewport.to) - 1)}`;
  return (
    <>
      <Canvas
        role="img"
        aria-busy={progress !== null}
        aria-label={`Waveforms of cycles ${cycles}. “Show as a table” gives their values as text.`}
        width={width}
        height={(end - first) * lineHeight}
        style={{ position: 'absolute', top: first * lineHeight }}
        data-export="skip"
        draw={draw}
      />
      {wantsAll && (
        <Canvas
          forFile
          aria-hidden
          width={width}
          height={lines.length * lineHeight}
          style={{ position: 'absolute', top: 0 }}
          draw={(surface) => drawLines(surface, lines)}
        />
      )}
      {level > 0 && progress && <span className={styles.replaying}>{progress}</span>}
    </>
  );
}
