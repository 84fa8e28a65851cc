import { useLayoutEffect, useRef, type RefObject } from 'react';

/** A ref for a box that grows with its content, and shrinks only with a new width or `subject`. */
export function useTallest(subject: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current!;
    let width = box.offsetWidth;
    let request = 0;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const least = box.offsetWidth === width ? `${contentRect.height}px` : '';
      width = box.offsetWidth;
      // A change of size inside the observer's own callback is reported as an error.
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => (box.style.minHeight = least));
    });
    observer.observe(box);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
      box.style.minHeight = '';
    };
  }, [subject]);
  return ref;
}
