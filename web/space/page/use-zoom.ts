/** Wheel, drag and pinch on a chart. The link keeps the result. */
import { select, zoom, zoomIdentity, type D3ZoomEvent } from 'd3';
import { useEffect, useMemo, useState } from 'react';
import { useLinkState, type Query } from '#state';
import { NO_ZOOM, type Zoom } from '../chart/scene';

const MOST_ZOOM = 200;

/** A zoom is a share of the axes, which the cloud and the front span differently. */
export const ZOOM_KEYS = { cloud: 'zoom', front: 'frontZoom' } as const;

/** The link changes that go with a change of axes. */
export const NOT_ZOOMED = { [ZOOM_KEYS.cloud]: undefined, [ZOOM_KEYS.front]: undefined };

export function unzoomed(query: Query): Query {
  return Object.fromEntries(Object.entries(query).filter(([key]) => !(key in NOT_ZOOMED)));
}

function clamped(k: number, x: number, y: number): Zoom {
  const shift = (value: number): number => Math.min(0, Math.max(1 - k, value));
  return { k, x: shift(x), y: shift(y) };
}

function parseZoom(text = ''): Zoom {
  const [k, x, y] = text.split(',').map(Number);
  return k >= 1 && k <= MOST_ZOOM && Number.isFinite(x + y) ? clamped(k, x, y) : NO_ZOOM;
}

function formatZoom({ k, x, y }: Zoom): string | undefined {
  return k > 1 ? [k, x, y].map((value) => Number(value.toFixed(4))).join(',') : undefined;
}

export interface Zooming {
  readonly zoom: Zoom;
  surfaceRef(element: HTMLDivElement | null): void;
  /** Around the middle of the plot. */
  zoomBy(factor: number): void;
}

export function useZoom(linkKey: string): Zooming {
  const [text, setText] = useLinkState(linkKey);
  const current = useMemo(() => parseZoom(text), [text]);
  const [surface, surfaceRef] = useState<HTMLDivElement | null>(null);
  const behaviour = useMemo(() => zoom<HTMLDivElement, unknown>().scaleExtent([1, MOST_ZOOM]), []);

  useEffect(() => {
    if (!surface) return;
    const { clientWidth: width, clientHeight: height } = surface;
    const { k, x, y } = current;
    behaviour
      .translateExtent([
        [0, 0],
        [width, height],
      ])
      .clickDistance(4)
      // Until the chart is zoomed, one finger scrolls the page.
      .filter((event: MouseEvent | TouchEvent) =>
        'touches' in event ? k > 1 || event.touches.length > 1 : !event.button,
      )
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) =>
        setText(formatZoom({ k: transform.k, x: transform.x / width, y: transform.y / height })),
      );
    // Writing the state directly leaves a gesture in progress undisturbed.
    select(surface)
      .property('__zoom', zoomIdentity.translate(x * width, y * height).scale(k))
      .call(behaviour)
      .on('dblclick.zoom', null);
  });

  function zoomBy(factor: number): void {
    const k = Math.min(MOST_ZOOM, Math.max(1, current.k * factor));
    const about = (shift: number): number => 0.5 - ((0.5 - shift) * k) / current.k;
    setText(formatZoom(clamped(k, about(current.x), about(current.y))));
  }

  return { zoom: current, surfaceRef, zoomBy };
}
