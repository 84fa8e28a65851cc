/** Wheel, drag and touch on a time axis. */
import { useEffect, useEffectEvent, useRef } from 'react';
import type { DOMAttributes, PointerEvent, RefObject } from 'react';
import { pointIn } from '../picture/point-in';
import type { ViewportControl } from './use-viewport';
import { panBy, spanOf, zoomAbout, type Viewport } from './viewport';

/** A pointer that moves less than this has clicked. */
const DRAG_THRESHOLD_PX = 4;
const WHEEL_PX_PER_DOUBLING = 240;
/** Browsers report a pinch on a touchpad as small wheel steps with Ctrl held. */
const PINCH_GAIN = 3;
const WHEEL_LINE_PX = 32;

export function cycleAt(viewport: Viewport, element: Element, clientX: number): number {
  const { left, width } = element.getBoundingClientRect();
  return viewport.from + ((clientX - left) / width) * spanOf(viewport);
}

/** Reports the cycle under a pressed pointer for as long as it is down. */
export function scrubbing(
  viewport: Viewport,
  onCycle: (cycle: number) => void,
  axisOf: (target: Element) => Element = (target) => target,
): DOMAttributes<HTMLElement> {
  function report({ currentTarget, clientX }: PointerEvent): void {
    const cycle = Math.floor(cycleAt(viewport, axisOf(currentTarget), clientX));
    onCycle(Math.min(Math.max(cycle, Math.floor(viewport.from)), Math.ceil(viewport.to) - 1));
  }
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      report(event);
    },
    onPointerMove(event) {
      if (event.currentTarget.hasPointerCapture(event.pointerId)) report(event);
    },
  };
}

interface PanZoomOptions {
  readonly control: ViewportControl;
  /** `y` is in pixels from the top of the element. */
  onTap(cycle: number, y: number): void;
  onVerticalDrag?(pixels: number): void;
}

type PanZoomProps = DOMAttributes<HTMLElement> & { ref: RefObject<HTMLDivElement | null> };

/** The wheel and a pinch zoom; a drag, a sideways wheel and Shift with the wheel pan. */
export function usePanZoom({ control, onTap, onVerticalDrag }: PanZoomOptions): PanZoomProps {
  const ref = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, { x: number; y: number }>());
  const dragged = useRef(false);

  function pan(element: Element, pixels: number): void {
    const { width } = element.getBoundingClientRect();
    control.change((old) => panBy(old, (pixels / width) * spanOf(old)));
  }

  function zoom(element: Element, clientX: number, factor: number): void {
    control.change((old) => zoomAbout(old, cycleAt(old, element, clientX), factor));
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const element = event.currentTarget as Element;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      pan(element, (event.deltaX || event.deltaY) * unit);
    } else {
      const pixels = event.deltaY * unit * (event.ctrlKey ? PINCH_GAIN : 1);
      zoom(element, event.clientX, 2 ** (-pixels / WHEEL_PX_PER_DOUBLING));
    }
  });
  // React's wheel listeners are passive, so they could not keep the page from scrolling.
  useEffect(() => {
    const element = ref.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  return {
    ref,
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
      dragged.current = pointers.current.size > 1;
    },
    onPointerMove({ currentTarget, pointerId, pointerType, clientX: x, clientY: y }) {
      const last = pointers.current.get(pointerId);
      if (!last) return;
      dragged.current ||= Math.hypot(x - last.x, y - last.y) >= DRAG_THRESHOLD_PX;
      if (!dragged.current) return;
      pointers.current.set(pointerId, { x, y });
      const other = [...pointers.current].find(([id]) => id !== pointerId)?.[1];
      if (other) {
        const gap = (from: number): number => Math.max(Math.abs(from - other.x), 20);
        zoom(currentTarget, other.x, gap(x) / gap(last.x));
        return;
      }
      pan(currentTarget, last.x - x);
      // A finger scrolls by itself.
      if (pointerType !== 'touch') onVerticalDrag?.(last.y - y);
    },
    onPointerUp({ currentTarget, pointerId, clientX, clientY }) {
      if (!pointers.current.delete(pointerId) || dragged.current) return;
      const cycle = Math.floor(cycleAt(control.viewport, currentTarget, clientX));
      onTap(cycle, pointIn(currentTarget, { clientX, clientY }).y);
    },
    onPointerCancel: ({ pointerId }) => void pointers.current.delete(pointerId),
  };
}
