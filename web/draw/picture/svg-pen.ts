import { pathRound } from 'd3';
import type { Pen } from './surface';
import { create, portable, scratchContext, type Attributes } from './svg-parts';

const DIGITS = 2;
const FONT = /^(?:(?<weight>\d+) )?(?<size>[\d.]+)px (?<family>.*)$/s;

/** Takes a canvas's drawing calls, and makes paths and text of them. */
export class SvgPen implements Pen {
  fillStyle: Pen['fillStyle'] = 'black';
  strokeStyle: Pen['strokeStyle'] = 'black';
  globalAlpha = 1;
  font = '10px sans-serif';
  textAlign: CanvasTextAlign = 'start';
  lineDashOffset = 0;

  private dashes: number[] = [];
  private path = pathRound(DIGITS);
  /** Rectangles of one colour that follow each other become one path: a chart has thousands. */
  private rectangles: { paint: string; element: Element; path: string[] }[] = [];
  private readonly drawn: Element[] = [];

  elements(): Element[] {
    for (const { element, path } of this.rectangles) element.setAttribute('d', path.join(''));
    return this.drawn;
  }

  setLineDash(dashes: Iterable<number>): void {
    this.dashes = [...dashes];
  }

  beginPath(): void {
    this.path = pathRound(DIGITS);
  }

  moveTo(x: number, y: number): void {
    this.path.moveTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.path.lineTo(x, y);
  }

  fill(): void {
    this.addPath({ fill: portable(String(this.fillStyle)) });
  }

  stroke(): void {
    this.addPath({
      fill: 'none',
      stroke: portable(String(this.strokeStyle)),
      ...(this.dashes.length > 0 && {
        'stroke-dasharray': this.dashes.join(' '),
        'stroke-dashoffset': this.lineDashOffset,
      }),
    });
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    if (width === 0 || height === 0) return;
    const paint = `${this.fillStyle} ${this.globalAlpha}`;
    const last = this.rectangles.at(-1);
    if (last?.paint !== paint || last.element !== this.drawn.at(-1)) {
      const element = this.add('path', { fill: portable(String(this.fillStyle)) });
      this.rectangles.push({ paint, element, path: [] });
    }
    const outline = pathRound(DIGITS);
    outline.rect(x, y, width, height);
    this.rectangles.at(-1)!.path.push(String(outline));
  }

  fillText(text: string, x: number, y: number): void {
    const { weight, size, family } = FONT.exec(this.font)!.groups!;
    const attributes = {
      x,
      y,
      fill: portable(String(this.fillStyle)),
      'font-family': family.replace(/\s+/g, ' '),
      'font-size': size,
      'font-weight': weight,
      'text-anchor': this.textAlign === 'center' ? 'middle' : this.textAlign,
    };
    this.add('text', attributes, text);
  }

  measureText(text: string): TextMetrics {
    return Object.assign(scratchContext(), { font: this.font }).measureText(text);
  }

  private addPath(paint: Attributes): void {
    const d = String(this.path);
    if (d) this.add('path', { d, ...paint });
  }

  private add(tag: string, attributes: Attributes, text?: string): Element {
    const opacity = this.globalAlpha < 1 ? this.globalAlpha : undefined;
    const element = create(tag, { ...attributes, opacity }, text);
    this.drawn.push(element);
    return element;
  }
}
