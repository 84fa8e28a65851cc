import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { readStep, shapeOf, type Shape, type Unit } from '#cores/rsd';
import { Picture } from '#draw';
import { useFrames } from '#engine';
import type { Frame } from '#sim';
import type { ViewProps } from '#state';
import {
  formatCount,
  IconButton,
  OriginBadge,
  Placeholder,
  RichText,
  Spacer,
  type Size,
} from '#ui';
import styles from './Rsd.module.css';
import { pulses, stretchesOf, usePageScan, type Scan } from './scan';

/** The margin spans the longest run of leading zeros in a key, during which no unit works. */
const PAGING = { page: 1024, margin: 1536 };

const NOUNS: Record<Unit, string> = { adder: 'sum', multiplier: 'product', divider: 'division' };

/** One field operation, from the cycle that starts its unit to the one that stores its result. */
export interface Episode {
  readonly shape: Shape;
  readonly frames: readonly Frame[];
  /** The index of the frame that is nearest to the cursor. */
  readonly now: number;
}

interface UnitPictureProps {
  readonly view: ViewProps;
  readonly unit: Unit;
  readonly title: string;
  readonly controls?: ReactNode;
  caption(episode: Episode): string;
  children(episode: Episode, room: Size): ReactNode;
}

/** The frame of a unit's view. While the unit is idle, it shows the unit's nearest operation. */
export function UnitPicture({
  view,
  unit,
  title,
  controls,
  caption,
  children,
}: UnitPictureProps): ReactNode {
  const { run, cycle, seek, configuration } = view;
  const scan = useCallback<Scan<{ start: number; end: number }[]>>(
    async (...[scanned, span, signal]) => {
      const waves = await stretchesOf(scanned, [`u_${unit}.start_i`, 'store'], span, signal);
      const [starts, stores] = waves.map(pulses);
      return starts.flatMap((start) => {
        const end = stores.find((store) => store > start);
        return end === undefined ? [] : [{ start, end }];
      });
    },
    [unit],
  );
  const spans = usePageScan(run, cycle, PAGING, scan);
  const index = Math.max(0, spans?.findLastIndex(({ start }) => start <= cycle) ?? 0);
  const span = spans?.[index];
  const frames = useFrames(span ? run : null, span?.start ?? 0, (span?.end ?? 0) + 1);

  const noun = NOUNS[unit];
  if (spans && !span) return <Placeholder>There is no {noun} in this part of the run.</Placeholder>;
  if (!spans || !frames) return null;

  const [start, end] = [frames[0].cycle, frames[0].cycle + frames.length - 1];
  const now = Math.min(Math.max(cycle, start), end) - start;
  const episode = { shape: shapeOf(configuration.parameters), frames, now };
  const earlier = spans.findLast((each) => each.end < cycle);
  const later = spans.find((each) => each.start > cycle);
  const when = cycle < start ? `Idle. Next ${noun}` : cycle > end ? `Idle. Last ${noun}` : 'Now';
  const toolbar = (
    <>
      <IconButton
        icon={ChevronLeft}
        label={`Previous ${noun}`}
        disabled={!earlier}
        onClick={() => earlier && seek(earlier.start)}
      />
      <IconButton
        icon={ChevronRight}
        label={`Next ${noun}`}
        disabled={!later}
        onClick={() => later && seek(later.start)}
      />
      <span className={styles.heading} data-testid="episode">
        {when}:{' '}
        <strong>
          <RichText text={readStep(frames[0])?.formula ?? ''} />
        </strong>{' '}
        in {formatCount(end - start)} {end - start === 1 ? 'cycle' : 'cycles'}
      </span>
      <Spacer />
      {controls}
      <OriginBadge origin="simulated" />
    </>
  );
  return (
    <Picture title={title} toolbar={toolbar} caption={<RichText text={caption(episode)} />}>
      {(room) => children(episode, room)}
    </Picture>
  );
}
