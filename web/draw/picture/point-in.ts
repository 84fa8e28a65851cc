/** Where the pointer is, in the element's own pixels, which CSS `zoom` makes larger on screen. */
export function pointIn(
  element: Element,
  { clientX, clientY }: { clientX: number; clientY: number },
): { x: number; y: number } {
  const { left, top, width } = element.getBoundingClientRect();
  const zoom = width / element.clientWidth;
  return { x: (clientX - left) / zoom, y: (clientY - top) / zoom };
}
