/** A scene that answers to the pointer and to the keyboard. */
import {
  useMemo,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type Ref,
} from 'react';
import type { Size } from '#ui';
import { Annotations } from './Annotations';
import styles from './Chart.module.css';
import { layOut, MARGIN, markNear, type Layout, type PlacedMark } from './layout';
import { MarkCanvas } from './MarkCanvas';
import { Axes, Marks } from './Plot';
import { NO_ZOOM, type Scene, type Zoom } from './scene';

export interface ChartProps {
  readonly title: string;
  readonly scene: Scene;
  readonly zoom?: Zoom;
  /** The element that covers the plot, for zooming gestures. */
  readonly surfaceRef?: Ref<HTMLDivElement>;
}

const MOST_SVG_MARKS = 400;
const TIP_GAP = 14;

const MOVES: Record<string, { along: 'left' | 'top'; step: number }> = {
  ArrowLeft: { along: 'left', step: -1 },
  ArrowRight: { along: 'left', step: 1 },
  ArrowUp: { along: 'top', step: -1 },
  ArrowDown: { along: 'top', step: 1 },
  Home: { along: 'left', step: -Infinity },
  End: { along: 'left', step: Infinity },
};

function Tip({ placed, layout }: { placed: PlacedMark; layout: Layout }): ReactNode {
  const { left, top, mark } = placed;
  const { title, lines } = mark.describe();
  // The tip slides along with the mark's place in the plot, so that it never leaves the sides.
  const slide = `${(-100 * left) / layout.width}%`;
  const lift = top > layout.height / 2 ? `calc(-100% - ${TIP_GAP}px)` : `${TIP_GAP}px`;
  return (
    <>
      <span className={styles.halo} style={{ left, top }} />
      <div className={styles.tip} style={{ left, top, translate: `${slide} ${lift}` }}>
        <strong>{title}</strong>
        {lines.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </>
  );
}

export function Chart({
  title,
  scene,
  zoom = NO_ZOOM,
  surfaceRef,
  size,
}: ChartProps & { size: Size }): ReactNode {
  const layout = useMemo(() => layOut(scene, size, zoom), [scene, size, zoom]);
  const [activeKey, setActiveKey] = useState<string>();
  const active = activeKey ? layout.marks.find(({ mark }) => mark.key === activeKey) : undefined;
  // Placing the labels visits every mark, which a move of the pointer should not.
  const annotations = useMemo(() => <Annotations scene={scene} layout={layout} />, [scene, layout]);
  const dense = scene.marks.length > MOST_SVG_MARKS;

  function pointedAt(event: MouseEvent): PlacedMark | undefined {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    // The presenter enlarges the page's pixels.
    const scale = layout.width / width;
    const placed = markNear(layout, (event.clientX - left) * scale, (event.clientY - top) * scale);
    setActiveKey(placed?.mark.key);
    return placed;
  }

  /** A finger cannot hover, so its first tap describes a mark and its second opens it. */
  function onClick(event: MouseEvent): void {
    const mark = pointedAt(event)?.mark;
    const byTouch = (event.nativeEvent as PointerEvent).pointerType === 'touch';
    if (!byTouch || mark?.key === activeKey) mark?.open?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = MOVES[event.key];
    if (move) {
      const order = layout.marks.toSorted((a, b) => a[move.along] - b[move.along]);
      const index = (active ? order.indexOf(active) : -1) + move.step * (event.shiftKey ? 25 : 1);
      setActiveKey(order[Math.max(0, Math.min(order.length - 1, index))]?.mark.key);
    } else if (event.key === 'Enter' && active) active.mark.open?.();
    else if (event.key === 'Escape' && active) setActiveKey(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className={styles.chart} data-marks={scene.marks.length}>
      {size.width > 0 && (
        <>
          <svg {...size} role="img" aria-label={`${scene.y.title} against ${scene.x.title}`}>
            <Axes scene={scene} layout={layout} />
            {!dense && <Marks layout={layout} />}
          </svg>
          {dense && <MarkCanvas layout={layout} />}
          <svg {...size} aria-hidden>
            {annotations}
          </svg>
          <div
            ref={surfaceRef}
            className={styles.surface}
            style={{
              left: MARGIN.left,
              top: MARGIN.top,
              width: layout.width,
              height: layout.height,
            }}
            role="application"
            aria-roledescription="chart"
            aria-label={`${title}. The arrow keys move between points, and Enter opens one.`}
            tabIndex={0}
            data-opens={Boolean(active?.mark.open)}
            onPointerMove={(event) => event.pointerType !== 'touch' && pointedAt(event)}
            onPointerLeave={(event) => event.pointerType === 'mouse' && setActiveKey(undefined)}
            onBlur={() => setActiveKey(undefined)}
            onClick={onClick}
            onKeyDown={onKeyDown}
          >
            <div aria-live="polite">{active && <Tip placed={active} layout={layout} />}</div>
          </div>
        </>
      )}
    </div>
  );
}
