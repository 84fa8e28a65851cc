/**
 * Redraws a part of the page as one self-contained SVG document of vectors and text. Styles are
 * resolved, so the file opens the same in a vector editor, which `foreignObject` would not.
 */
import { boxOf, clippedTo, drawBox, drawText, FONT_STYLES, unzoomed } from './snapshot-html';
import { canvasDrawings } from './surface';
import { create, isPainted, portable, rounded } from './svg-parts';
import { SvgPen } from './svg-pen';

const MARGIN = 6;

const INHERITED_STYLES = [
  ...FONT_STYLES,
  ...['fill', 'fill-opacity', 'text-anchor', 'dominant-baseline', 'paint-order', 'visibility'],
  ...['stroke', 'stroke-width', 'stroke-opacity', 'stroke-dasharray'],
  ...['stroke-linecap', 'stroke-linejoin'],
];
/** Not inherited, so written wherever they differ from these initial values. */
const OWN_STYLES = { opacity: '1', transform: 'none', rx: 'auto' };
const LEFT_OUT =
  '[data-export=skip], .visually-hidden, [data-export=tools] :is(button, input, [role=group])';

function isLeftOut(element: Element, style: CSSStyleDeclaration): boolean {
  return style.display === 'none' || style.opacity === '0' || element.matches(LEFT_OUT);
}

function copySvg(element: Element, parentStyle?: CSSStyleDeclaration): Element | null {
  const style = getComputedStyle(element);
  if (isLeftOut(element, style)) return null;
  const copy = element.cloneNode(false) as Element;
  for (const name of ['class', 'style', 'tabindex']) copy.removeAttribute(name);
  for (const name of INHERITED_STYLES) {
    const value = style.getPropertyValue(name);
    if (value === parentStyle?.getPropertyValue(name)) copy.removeAttribute(name);
    else copy.setAttribute(name, portable(value));
  }
  for (const [name, initial] of Object.entries(OWN_STYLES)) {
    const value = style.getPropertyValue(name);
    if (value && value !== initial) copy.setAttribute(name, value);
  }
  for (const child of element.childNodes) {
    const childCopy = child instanceof Element ? copySvg(child, style) : child.cloneNode();
    if (childCopy) copy.append(childCopy);
  }
  return copy;
}

function drawCanvas(canvas: HTMLCanvasElement, box: DOMRect): Element {
  const pen = new SvgPen();
  canvasDrawings.get(canvas)?.(pen);
  const viewport = create('svg', boxOf(box));
  for (const element of pen.elements()) viewport.append(element);
  return viewport;
}

function drawChildren(element: Element, zoom: number): Element[] {
  const style = getComputedStyle(element);
  const layerOf = (node: Node): number =>
    (node instanceof Element && Number(getComputedStyle(node).zIndex)) || 0;
  return [...element.childNodes]
    .sort((a, b) => layerOf(a) - layerOf(b))
    .flatMap((child) => {
      if (child instanceof Text) return drawText(child, style, zoom);
      return child instanceof Element ? draw(child, zoom) : [];
    });
}

function draw(element: Element, zoom: number): Element[] {
  const style = getComputedStyle(element);
  if (isLeftOut(element, style) || style.visibility === 'hidden') return [];
  const box = unzoomed(element.getBoundingClientRect(), zoom);
  if (element instanceof HTMLCanvasElement) return [drawCanvas(element, box)];
  if (element instanceof SVGSVGElement) {
    const copy = copySvg(element) as Element;
    for (const [name, value] of Object.entries(boxOf(box)))
      copy.setAttribute(name, String(rounded(value)));
    copy.setAttribute('overflow', style.overflow);
    return [copy];
  }
  const children = drawChildren(element, zoom);
  const clips = style.overflow !== 'visible' && style.textOverflow !== 'ellipsis';
  const parts = [...drawBox(box, style), ...(clips ? [clippedTo(box, children)] : children)];
  if (style.opacity === '1') return parts;
  const group = create('g', { opacity: style.opacity });
  group.append(...parts);
  return [group];
}

function backgroundBehind(element: Element | null): string {
  if (!element) return 'white';
  const colour = getComputedStyle(element).backgroundColor;
  return isPainted(colour) ? portable(colour) : backgroundBehind(element.parentElement);
}

/**
 * Runs `read` with the element grown until its scroller, `data-export="whole"`, hides nothing. All
 * is as before when the browser next paints or reports sizes.
 */
function unrolled<T>(element: HTMLElement, read: () => T): T {
  const scroller = element.querySelector('[data-export=whole]');
  if (!scroller) return read();
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = scroller;
  const { cssText } = element.style;
  Object.assign(element.style, {
    minWidth: `${element.offsetWidth + scrollWidth - clientWidth}px`,
    minHeight: `${element.offsetHeight + scrollHeight - clientHeight}px`,
  });
  scroller.scrollTo(0, 0);
  try {
    return read();
  } finally {
    element.style.cssText = cssText;
    scroller.scrollTo(scrollLeft, scrollTop);
  }
}

export interface Snapshot {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

/** All of the element, what is scrolled out of view included, on the page's background. */
export function snapshot(element: HTMLElement, title: string): Snapshot {
  return unrolled(element, () => {
    const zoom = element.currentCSSZoom ?? 1;
    const box = unzoomed(element.getBoundingClientRect(), zoom);
    const [x, y] = [box.x, box.y].map((edge) => Math.round(edge) - MARGIN);
    const [width, height] = [box.width, box.height].map((side) => Math.ceil(side) + 2 * MARGIN);
    const root = create('svg', { width, height, viewBox: `${x} ${y} ${width} ${height}` });
    root.append(
      create('title', {}, title),
      create('rect', { x, y, width, height, fill: backgroundBehind(element) }),
      ...drawChildren(element, zoom),
    );
    return { svg: new XMLSerializer().serializeToString(root), width, height };
  });
}
