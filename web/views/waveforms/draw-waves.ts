/** Plain drawing functions for the lines of the waveforms. */
import {
  BASELINE_PX,
  drawUnread,
  scaleOf,
  spanOf,
  type Piece,
  type Surface,
  type Viewport,
} from '#draw';
import type { Wave } from '#sim';
import { fitValue } from './formats';
import type { Line, SignalLine } from './lines';
import { stretchesOf } from './stretches';

const WAVE_HEIGHT = 16;
const SLANT = 2.5;
const TEXT_PADDING = 3;
const MIN_BUS_PX = 5;
const MIN_BIT_PX = 2;
/** A shortened value says nothing with fewer characters. */
const MIN_SHORTENED_CHARS = 4;
const BUSY_ALPHA = 0.45;

export interface WaveScene {
  readonly lines: readonly Line[];
  readonly lineHeight: number;
  readonly viewport: Viewport;
  piecesOf(line: SignalLine, range: Viewport): Piece<Wave>[];
}

interface Box {
  readonly left: number;
  readonly right: number;
  readonly value: bigint;
}

/** The two levels of a line, on the middle of a pixel. */
interface Rails {
  readonly high: number;
  readonly low: number;
}

function traceBit({ context }: Surface, boxes: readonly Box[], { high, low }: Rails): void {
  context.beginPath();
  boxes.forEach(({ left, right, value }, index) => {
    const y = value ? high : low;
    if (value) context.fillRect(left, high, right - left, low - high);
    if (boxes[index - 1]?.right === left) context.lineTo(left, y);
    else context.moveTo(left, y);
    context.lineTo(right, y);
  });
  context.stroke();
}

/** Zero is left unfilled, so that an idle bus stands back. */
function traceBus({ context }: Surface, boxes: readonly Box[], { high, low }: Rails): void {
  const middle = (high + low) / 2;
  for (const filled of [false, true]) {
    context.beginPath();
    for (const { left, right, value } of boxes) {
      if ((value !== 0n) !== filled) continue;
      context.moveTo(left, middle);
      context.lineTo(left + SLANT, high);
      context.lineTo(right - SLANT, high);
      context.lineTo(right, middle);
      context.lineTo(right - SLANT, low);
      context.lineTo(left + SLANT, low);
      context.lineTo(left, middle);
    }
    if (filled) context.fill();
    context.stroke();
  }
}

function writeValues(surface: Surface, line: SignalLine, boxes: readonly Box[], y: number): void {
  const { context, width, token } = surface;
  const characterWidth = context.measureText('0').width;
  for (const box of boxes) {
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, width)];
    const room = Math.floor((right - left - 2 * TEXT_PADDING) / characterWidth);
    const isWideAndCramped = room < MIN_SHORTENED_CHARS && box.value >> 32n !== 0n;
    if (room < 1 || isWideAndCramped) continue;
    const text = fitValue(line.format, box.value, room);
    if (room < MIN_SHORTENED_CHARS && text.includes('…')) continue;
    context.fillStyle = token(box.value ? '--text' : '--text-muted');
    context.fillText(text, (left + right) / 2, y);
  }
}

function drawLine(surface: Surface, scene: WaveScene, line: SignalLine, middle: number): void {
  const { context, width, token } = surface;
  const { viewport } = scene;
  const scale = scaleOf(viewport, width);
  const x = (cycle: number): number =>
    Math.round(Math.min(Math.max(scale(cycle), -4 * SLANT), width + 4 * SLANT)) + 0.5;
  const isBit = line.slice.width === 1;
  const minCycles = ((isBit ? MIN_BIT_PX : MIN_BUS_PX) * spanOf(viewport)) / width;
  // With a margin, a value that the viewport's edge cuts short is not taken for a pulse.
  const margin = Math.ceil(minCycles) + 1;
  const range = { from: Math.floor(viewport.from) - margin, to: Math.ceil(viewport.to) + margin };
  const rails = { high: middle - WAVE_HEIGHT / 2 - 0.5, low: middle + WAVE_HEIGHT / 2 + 0.5 };

  const boxes: Box[] = [];
  context.strokeStyle = context.fillStyle = token(`--unit-${line.unit}`);
  for (const { from, to, content } of stretchesOf(scene.piecesOf(line, range), minCycles)) {
    const [left, right] = [x(from), x(to)];
    if (typeof content === 'bigint') boxes.push({ left, right, value: content });
    else if (content === 'unread') drawUnread(surface, left, right, middle);
    else {
      context.globalAlpha = right - left > MIN_BUS_PX ? BUSY_ALPHA : 1;
      context.fillRect(left - 0.5, rails.high - 0.5, right - left + 1, WAVE_HEIGHT + 2);
      context.globalAlpha = 1;
    }
  }
  context.fillStyle = token(`--unit-${line.unit}-soft`);
  (isBit ? traceBit : traceBus)(surface, boxes, rails);
  if (!isBit) writeValues(surface, line, boxes, middle + BASELINE_PX);
}

export function drawWaves(surface: Surface, scene: WaveScene): void {
  const { context, token } = surface;
  context.font = `11px ${token('--font-mono')}`;
  context.textAlign = 'center';
  scene.lines.forEach((line, index) => {
    if (line.kind === 'signal') drawLine(surface, scene, line, (index + 0.5) * scene.lineHeight);
  });
}
