/** A chart as a file that stands alone: with title and legend, every mark a vector. */
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { layOut, MARGIN } from './layout';
import { LegendSymbol } from './Legend';
import { INK } from './marks';
import { Annotations, Axes, Marks } from './Plot';
import type { Scene, Zoom } from './scene';
import { resolveTokens } from './tokens';

const PLOT = { width: 900, height: 540 };
const TITLE_HEIGHT = 34;
const LEGEND_ROW = 18;

export function sceneToSvg(title: string, scene: Scene, zoom: Zoom): string {
  const layout = layOut(scene, PLOT, zoom);
  const rows = Math.ceil(scene.legend.length / 2);
  const legendTop = TITLE_HEIGHT + PLOT.height + LEGEND_ROW;
  const size = { width: PLOT.width, height: legendTop + rows * LEGEND_ROW };
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() =>
    root.render(
      <svg
        {...size}
        viewBox={`0 0 ${size.width} ${size.height}`}
        fontFamily="sans-serif"
        fill={INK}
      >
        <title>{title}</title>
        <rect {...size} fill="var(--surface)" />
        <text x={MARGIN.left} y={24} fontSize={14} fontWeight={600}>
          {title}
        </text>
        <g transform={`translate(0,${TITLE_HEIGHT})`}>
          <Axes scene={scene} layout={layout} />
          <Marks layout={layout} />
          <Annotations scene={scene} layout={layout} />
        </g>
        {scene.legend.map((entry, index) => {
          const left = MARGIN.left + Math.floor(index / rows) * (layout.width / 2);
          const top = legendTop + (index % rows) * LEGEND_ROW;
          return (
            <g key={entry.label} transform={`translate(${left},${top})`}>
              <LegendSymbol entry={entry} />
              <text x={14} y={4} fontSize={11}>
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
