/** A chart as a file that stands alone: with title, legend and caption, every mark a vector. */
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { textWidth } from '#draw';
import type { Size } from '#ui';
import { Annotations } from '../chart/Annotations';
import type { Spot } from '../chart/labels';
import { layOut, type Layout } from '../chart/layout';
import { LegendSymbol } from '../chart/Legend';
import { INK, MUTED } from '../chart/marks';
import { Axes, Marks } from '../chart/Plot';
import type { LegendEntry, Scene, Zoom } from '../chart/scene';
import { resolveTokens } from '../chart/tokens';
import { captionOf, citationOf, hasClock, isOurs, sourceOfMark } from './provenance';

const PADDING = 12;
const TITLE = { height: 34, size: 14 };
const LEGEND = { row: 18, symbol: 24, gap: 12 };
const CAPTION_ROW = 15;
/** Whoever opens the file may have a wider font than ours. */
const FONT_ALLOWANCE = 1.12;

const widthOf = ({ label }: LegendEntry): number =>
  LEGEND.symbol + FONT_ALLOWANCE * textWidth(label);

/** Left to right, and on to the next row when one is full. */
function flow(entries: readonly LegendEntry[], room: number): Spot[] {
  let [left, top] = [0, 0];
  return entries.map((entry) => {
    if (left > 0 && left + widthOf(entry) > room) [left, top] = [0, top + LEGEND.row];
    const spot = { left, top };
    left += widthOf(entry) + LEGEND.gap;
    return spot;
  });
}

function wrap(text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && FONT_ALLOWANCE * textWidth(longer) <= room)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Of the marks in view. */
function paragraphsOf(scene: Scene, { marks }: Layout): string[] {
  const sources = marks.flatMap(({ mark }) => sourceOfMark(mark) ?? []);
  const citations = sources.flatMap((source) => (isOurs(source) ? [] : citationOf(source)));
  return [captionOf(sources, hasClock(scene)).join(' '), ...new Set(citations)];
}

/** @param plot the size on screen, so that the file has the same ticks and labels. */
export function sceneToSvg(title: string, scene: Scene, zoom: Zoom, plot: Size): string {
  const layout = layOut(scene, plot, zoom);
  const titleWidth = FONT_ALLOWANCE * textWidth(title, { size: TITLE.size, strong: true });
  const room = Math.ceil(Math.max(plot.width, titleWidth, ...scene.legend.map(widthOf)));
  const spots = flow(scene.legend, room);
  const legendTop = TITLE.height + plot.height + LEGEND.row;
  const captionTop = legendTop + (spots.at(-1)?.top ?? 0) + LEGEND.row + PADDING;
  const caption = paragraphsOf(scene, layout).flatMap((text) => wrap(text, room));
  const size = { width: room + 2 * PADDING, height: captionTop + caption.length * CAPTION_ROW };
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() =>
    root.render(
      <svg
        {...size}
        viewBox={`0 0 ${size.width} ${size.height}`}
        fontFamily={resolveTokens('var(--font)')}
        fill={INK}
      >
        <title>{title}</title>
        <rect {...size} fill="var(--surface)" />
        <text x={PADDING} y={24} fontSize={TITLE.size} fontWeight={600}>
          {title}
        </text>
        <g transform={`translate(${PADDING},${TITLE.height})`}>
          <Axes scene={scene} layout={layout} />
          <Marks layout={layout} />
          <Annotations scene={scene} layout={layout} />
        </g>
        {scene.legend.map((entry, index) => {
          const { left, top } = spots[index];
          return (
            <g key={entry.label} transform={`translate(${PADDING + left + 9},${legendTop + top})`}>
              <LegendSymbol entry={entry} />
              <text x={LEGEND.symbol - 10} y={4} fontSize={11}>
                {entry.label}
              </text>
            </g>
          );
        })}
        <text fontSize={11} fill={MUTED} data-layer="caption">
          {caption.map((line, index) => (
            <tspan key={index} x={PADDING} y={captionTop + index * CAPTION_ROW}>
              {`${line} `}
            </tspan>
          ))}
        </text>
      </svg>,
    ),
  );
  const markup = new XMLSerializer().serializeToString(holder.children[0]);
  root.unmount();
  return resolveTokens(markup);
}
