/** Elements and colours for a saved SVG, in forms that editors and converters know. */
const SVG = 'http://www.w3.org/2000/svg';

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export const rounded = (length: number): number => Math.round(length * 100) / 100;

export function create(tag: string, attributes: Attributes, text?: string): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    element.setAttribute(name, String(typeof value === 'number' ? rounded(value) : value));
  }
  if (text !== undefined) element.textContent = text;
  return element;
}

let scratch: CanvasRenderingContext2D | undefined;

/** For asking the browser about colours and text. */
export function scratchContext(): CanvasRenderingContext2D {
  return (scratch ??= document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true })!);
}

export function isPainted(colour: string): boolean {
  return !/^(none|transparent|rgba\(.*, 0\))$/.test(colour);
}

/** Editors know `rgb()` but not `oklch()` or `color()`, so a canvas converts those. */
export function portable(value: string): string {
  if (value !== '' && !isPainted(value)) return 'none';
  if (!/^(ok)?l(ab|ch)\(|^color\(/.test(value)) return value;
  const context = scratchContext();
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = value;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return `rgba(${red}, ${green}, ${blue}, ${(alpha / 255).toFixed(3)})`;
}
