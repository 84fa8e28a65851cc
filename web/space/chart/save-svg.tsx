/** A chart as a file that stands alone: with title and legend, every mark a vector. */
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { textWidth } from '#draw';
import type { Size } from '#ui';
import { Annotations } from './Annotations';
import type { Spot } from './labels';
import { layOut } from './layout';
import { LegendSymbol } from './Legend';
import { INK } from './marks';
import { Axes, Marks } from './Plot';
import type { LegendEntry, Scene, Zoom } from './scene';
import { resolveTokens } from './tokens';

const PADDING = 12;
const TITLE = { height: 34, size: 14 };
const LEGEND = { row: 18, symbol: 24, gap: 12 };

const widthOf = ({ label }: LegendEntry): number => LEGEND.symbol + textWidth(label);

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

/** @param plot the size on screen, so that the file has the same ticks and labels. */
export function sceneToSvg(title: string, scene: Scene, zoom: Zoom, plot: Size): string {
  const layout = layOut(scene, plot, zoom);
  const titleWidth = textWidth(title, { size: TITLE.size, strong: true });
  const room = Math.max(plot.width, titleWidth, ...scene.legend.map(widthOf));
  const spots = flow(scene.legend, room);
  const legendTop = TITLE.height + plot.height + LEGEND.row;
  const size = {
    width: room + 2 * PADDING,
    height: legendTop + (spots.at(-1)?.top ?? 0) + LEGEND.row,
  };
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
      </svg>,
    ),
  );
  const markup = new XMLSerializer().serializeToString(holder.children[0]);
  root.unmount();
  return resolveTokens(markup);
}
