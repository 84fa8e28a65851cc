/**
 * Redraws a part of the page as one self-contained SVG document. Styles are resolved and text stays
 * text, so the file opens the same in a vector editor, which `foreignObject` would not.
 */
const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 12;

const FONT_STYLES = ['font-family', 'font-size', 'font-style', 'font-weight'];
const INHERITED_STYLES = [
  ...FONT_STYLES,
  ...['fill', 'fill-opacity', 'text-anchor', 'dominant-baseline', 'paint-order', 'visibility'],
  ...['stroke', 'stroke-width', 'stroke-opacity', 'stroke-dasharray'],
  ...['stroke-linecap', 'stroke-linejoin'],
];
/** Not inherited, so written wherever they differ from these initial values. */
const OWN_STYLES = { opacity: '1', transform: 'none', rx: 'auto' };
const SIDES = ['top', 'right', 'bottom', 'left'] as const;

function create(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

function boxOf({ x, y, width, height }: DOMRect): Record<string, number> {
  return { x, y, width, height };
}

let colourProbe: CanvasRenderingContext2D | null = null;

/** Editors know `rgb()` but not `oklch()` or `color()`, so a canvas converts those. */
function portable(value: string): string {
  if (!/^(ok)?l(ab|ch)\(|^color\(/.test(value)) return value;
  colourProbe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!colourProbe) return value;
  colourProbe.clearRect(0, 0, 1, 1);
  colourProbe.fillStyle = value;
  colourProbe.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = colourProbe.getImageData(0, 0, 1, 1).data;
  return `rgba(${red}, ${green}, ${blue}, ${(alpha / 255).toFixed(3)})`;
}

function isPainted(colour: string): boolean {
  return !/^(transparent|rgba\(.*, 0\))$/.test(colour);
}

function isLeftOut(element: Element, style: CSSStyleDeclaration): boolean {
  return style.display === 'none' || element.matches('[data-export=skip], .visually-hidden');
}

function copySvg(element: Element, parentStyle?: CSSStyleDeclaration): Element | null {
  const style = getComputedStyle(element);
  if (isLeftOut(element, style) || style.opacity === '0') return null;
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

/** The lines into which the browser has broken a text node. */
function linesOf(node: Text): { text: string; box: DOMRect }[] {
  const lines: { text: string; box: DOMRect }[] = [];
  const range = document.createRange();
  for (const word of node.data.matchAll(/\S+/g)) {
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const [box] = range.getClientRects();
    const line = lines.at(-1);
    if (line && box?.top === line.box.top) line.text += ` ${word[0]}`;
    else if (box) lines.push({ text: word[0], box });
  }
  return lines;
}

function drawText(node: Text, style: CSSStyleDeclaration): Element[] {
  return linesOf(node).map(({ text, box }) => {
    const line = create('text', {
      x: box.x,
      y: box.y + box.height / 2,
      fill: portable(style.color),
      'dominant-baseline': 'central',
      ...Object.fromEntries(FONT_STYLES.map((name) => [name, style.getPropertyValue(name)])),
    });
    line.textContent = text;
    return line;
  });
}

function drawBox(box: DOMRect, style: CSSStyleDeclaration): Element[] {
  const framed = SIDES.every((side) => style.getPropertyValue(`border-${side}-width`) !== '0px');
  if (!framed && !isPainted(style.backgroundColor)) return [];
  return [
    create('rect', {
      ...boxOf(box),
      rx: Math.min(parseFloat(style.borderTopLeftRadius), box.height / 2),
      fill: isPainted(style.backgroundColor) ? portable(style.backgroundColor) : 'none',
      stroke: framed ? portable(style.borderTopColor) : 'none',
    }),
  ];
}

function drawChildren(element: Element): Element[] {
  const style = getComputedStyle(element);
  return [...element.childNodes].flatMap((child) => {
    if (child instanceof Text) return drawText(child, style);
    return child instanceof Element ? draw(child) : [];
  });
}

function draw(element: Element): Element[] {
  const style = getComputedStyle(element);
  if (isLeftOut(element, style) || style.visibility === 'hidden') return [];
  const box = element.getBoundingClientRect();
  if (element instanceof HTMLCanvasElement) {
    return [create('image', { ...boxOf(box), href: element.toDataURL() })];
  }
  if (element instanceof SVGSVGElement) {
    const copy = copySvg(element) as Element;
    for (const [name, value] of Object.entries(boxOf(box))) copy.setAttribute(name, String(value));
    copy.setAttribute('overflow', style.overflow);
    return [copy];
  }
  if (style.overflow === 'visible') return [...drawBox(box, style), ...drawChildren(element)];
  // A nested viewport clips as the element does.
  const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
  const viewport = create('svg', { ...boxOf(box), viewBox });
  viewport.append(...drawChildren(element));
  return [...drawBox(box, style), viewport];
}

function backgroundBehind(element: Element | null): string {
  if (!element) return 'white';
  const colour = getComputedStyle(element).backgroundColor;
  return isPainted(colour) ? portable(colour) : backgroundBehind(element.parentElement);
}

export interface Snapshot {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

/** All of the element, what is scrolled out of view included, on the page's background. */
export function snapshot(element: Element, title: string): Snapshot {
  // Sticky headings are in their own place only at the start.
  const { scrollLeft, scrollTop } = element;
  element.scrollTo(0, 0);
  const box = element.getBoundingClientRect();
  const isGraphic = element instanceof SVGSVGElement || element instanceof HTMLCanvasElement;
  const x = box.x - MARGIN;
  const y = box.y - MARGIN;
  const width = Math.ceil(Math.max(box.width, element.scrollWidth)) + 2 * MARGIN;
  const height = Math.ceil(Math.max(box.height, element.scrollHeight)) + 2 * MARGIN;
  const root = create('svg', { width, height, viewBox: `${x} ${y} ${width} ${height}` });
  const caption = create('title', {});
  caption.textContent = title;
  root.append(
    caption,
    create('rect', { x, y, width, height, fill: backgroundBehind(element) }),
    ...(isGraphic ? draw(element) : drawChildren(element)),
  );
  element.scrollTo(scrollLeft, scrollTop);
  return { svg: new XMLSerializer().serializeToString(root), width, height };
}
