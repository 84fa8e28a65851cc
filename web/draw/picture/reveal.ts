type Edges = Partial<Record<'top' | 'bottom' | 'left' | 'right', number>>;

/** Scrolls the picture around `inside`, and never the page, until this part of it is in view. */
export function reveal(inside: Element | null, { top, bottom, left, right }: Edges): void {
  const scroller = inside?.closest('[data-picture]');
  if (!scroller) return;
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = scroller;
  scroller.scrollTo(
    Math.min(left ?? Infinity, Math.max(scrollLeft, (right ?? 0) - clientWidth)),
    Math.min(top ?? Infinity, Math.max(scrollTop, (bottom ?? 0) - clientHeight)),
  );
}
