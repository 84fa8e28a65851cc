/** HTML's boxes and text as SVG, at their places on screen. */
import { create, isPainted, portable, rounded, scratchContext } from './svg-parts';

export const FONT_STYLES = ['font-family', 'font-size', 'font-style', 'font-weight'];
const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** From the screen's pixels to those of the styles, which differ under CSS `zoom`. */
export function unzoomed({ x, y, width, height }: DOMRect, zoom: number): DOMRect {
  return new DOMRect(x / zoom, y / zoom, width / zoom, height / zoom);
}

export function boxOf({ x, y, width, height }: DOMRect): Record<string, number> {
  return { x, y, width, height };
}

/** The lines into which the browser has broken a text node. */
function linesOf(node: Text): { text: string; box: DOMRect }[] {
  const lines: { start: number; end: number; box: DOMRect }[] = [];
  const range = document.createRange();
  // A line may also break after a hyphen.
  for (const { index: start, 0: word } of node.data.matchAll(/[^\s-]+-?|-/g)) {
    const end = start + word.length;
    range.setStart(node, start);
    range.setEnd(node, end);
    const [box] = range.getClientRects();
    const line = lines.at(-1);
    if (line && box?.top === line.box.top) line.end = end;
    else if (box) lines.push({ start, end, box });
  }
  return lines.map(({ start, end, box }) => ({ text: node.data.slice(start, end), box }));
}

/** A text that CSS ends, or from right to left begins, with an ellipsis. */
function withEllipsis(text: string, room: number, atStart: boolean): string {
  const cuts = [...text].map((_, cut) =>
    atStart ? `…${text.slice(cut + 1)}` : `${text.slice(0, -cut - 1)}…`,
  );
  return cuts.find((cut) => scratchContext().measureText(cut).width <= room) ?? '';
}

function cutterOf(element: Element | null): Element | null {
  if (!element) return null;
  const { display, textOverflow } = getComputedStyle(element);
  if (display === 'inline') return cutterOf(element.parentElement);
  return textOverflow === 'ellipsis' && element.scrollWidth > element.clientWidth ? element : null;
}

export function drawText(node: Text, style: CSSStyleDeclaration, zoom: number): Element[] {
  const context = scratchContext();
  context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  // Not every renderer knows `dominant-baseline`.
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
    context.measureText('');
  const cutter = cutterOf(node.parentElement);
  return linesOf(node).map((line) => {
    const box = unzoomed(line.box, zoom);
    const room = cutter && unzoomed(cutter.getBoundingClientRect(), zoom);
    const losesStart = cutter !== null && getComputedStyle(cutter).direction === 'rtl';
    const attributes = {
      x: (losesStart ? room?.right : room?.x) ?? box.x,
      y: box.y + (box.height + ascent - descent) / 2,
      fill: portable(style.color),
      'text-anchor': losesStart ? 'end' : undefined,
      ...Object.fromEntries(FONT_STYLES.map((name) => [name, style.getPropertyValue(name)])),
    };
    return create(
      'text',
      attributes,
      room ? withEllipsis(line.text, room.width, losesStart) : line.text,
    );
  });
}

/** The background colour and the borders. */
export function drawBox(box: DOMRect, style: CSSStyleDeclaration): Element[] {
  const borders = SIDES.map((side) => ({
    side,
    width: parseFloat(style.getPropertyValue(`border-${side}-width`)),
    colour: portable(style.getPropertyValue(`border-${side}-color`)),
  })).filter(({ width, colour }) => width > 0 && isPainted(colour));
  const isFramed = borders.length === SIDES.length;
  const face = create('rect', {
    ...boxOf(box),
    rx: Math.min(parseFloat(style.borderTopLeftRadius), box.height / 2) || undefined,
    fill: portable(style.backgroundColor),
    ...(isFramed && {
      stroke: borders[0].colour,
      'stroke-width': borders[0].width,
      'stroke-dasharray': style.borderTopStyle === 'dashed' ? '3 2' : undefined,
    }),
  });
  if (isFramed) return [face];
  const edges = borders.map(({ side, width, colour }) => {
    const edge = {
      top: { height: width },
      right: { x: box.right - width, width },
      bottom: { y: box.bottom - width, height: width },
      left: { width },
    }[side];
    return create('rect', { ...boxOf(box), ...edge, fill: colour });
  });
  return isPainted(style.backgroundColor) ? [face, ...edges] : edges;
}

/** A nested viewport, which clips what it is given. */
export function clippedTo(box: DOMRect, content: readonly Element[]): Element {
  const viewBox = [box.x, box.y, box.width, box.height].map(rounded).join(' ');
  const viewport = create('svg', { ...boxOf(box), viewBox });
  viewport.append(...content);
  return viewport;
}
