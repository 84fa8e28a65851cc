/** A chart with all that every chart has: title, legend, table view, and export. */
import { Download, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useExportItems } from '#state';
import { download, IconButton, Menu, useSize } from '#ui';
import { tableItems } from '../saving';
import { Chart, type ChartProps } from './Chart';
import styles from './Chart.module.css';
import { DataTable } from './DataTable';
import { Legend } from './Legend';
import { NO_ZOOM } from './scene';
import { tableWithAxesFirst } from './scene-table';
import { slugOf, useStateOf } from './titles';

interface ChartCardProps extends ChartProps {
  /** Further controls, beside the title. */
  readonly tools?: ReactNode;
  readonly className?: string;
  /** Also offers the files in the page's Export menu. */
  readonly main?: boolean;
}

/** For a chart in a tab that is hidden, as on a phone. */
const UNSEEN_SIZE = { width: 900, height: 540 };

export function ChartCard({ tools, className = '', main, ...chart }: ChartCardProps): ReactNode {
  const { title, scene, zoom = NO_ZOOM } = chart;
  const [view, setView] = useStateOf(title, 'table');
  const asTable = view === '1';
  const [body, size] = useSize();
  const files = [
    ...tableItems('Chart data', (format, { saveSceneTable }) =>
      saveSceneTable(format, title, scene),
    ),
    {
      label: 'Chart as SVG',
      async run() {
        const { sceneToSvg } = await import('../saving/svg');
        const svg = sceneToSvg(title, scene, zoom, size.width > 0 ? size : UNSEEN_SIZE);
        download(`${slugOf(title)}.svg`, new Blob([svg], { type: 'image/svg+xml' }));
      },
    },
  ];
  useExportItems(main ? files.map((file) => ({ ...file, hint: title })) : []);

  return (
    <figure className={`${styles.card} ${className}`} aria-label={title}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        <div className={styles.tools}>
          {tools}
          <IconButton
            icon={Table2}
            label="Table view"
            aria-pressed={asTable}
            onClick={() => setView(asTable ? undefined : '1')}
          />
          <Menu icon={Download} iconOnly label="Save chart" items={files} />
        </div>
      </div>
      <div ref={body} className={styles.body}>
        {asTable ? (
          <DataTable label={title} table={tableWithAxesFirst(scene)} />
        ) : (
          <Chart {...chart} size={size} />
        )}
      </div>
      {!asTable && <Legend entries={scene.legend} />}
    </figure>
  );
}
