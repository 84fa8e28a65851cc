/** A chart with all that every chart has: title, legend, table view, and export. */
import { Download, Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useExportItems } from '../../../state/contributions';
import { download, IconButton, Menu } from '../../../ui';
import { Chart, type ChartProps } from './Chart';
import styles from './Chart.module.css';
import { DataTable, type ChartTable } from './DataTable';
import { Legend } from './Legend';
import { NO_ZOOM } from './scene';

interface ChartCardProps extends ChartProps {
  /** Called only when the table is shown or saved. */
  table(): ChartTable;
  /** Further controls, beside the title. */
  readonly tools?: ReactNode;
  readonly className?: string;
  /** Also offers the files in the page's Export menu. */
  readonly main?: boolean;
}

export function ChartCard({
  table,
  tools,
  className = '',
  main,
  ...chart
}: ChartCardProps): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const { title, scene, zoom = NO_ZOOM } = chart;
  const fileName =
    title
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'chart';
  const files = [
    {
      label: 'Chart data as CSV',
      async run() {
        const { toCsv } = await import('../../../../wasm/cores/space/csv');
        download(`${fileName}.csv`, new Blob([toCsv(table())], { type: 'text/csv' }));
      },
    },
    {
      label: 'Chart as SVG',
      async run() {
        const { sceneToSvg } = await import('./save-svg');
        const svg = sceneToSvg(title, scene, zoom);
        download(`${fileName}.svg`, new Blob([svg], { type: 'image/svg+xml' }));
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
            onClick={() => setAsTable(!asTable)}
          />
          <Menu icon={Download} iconOnly label="Save chart" items={files} />
        </div>
      </div>
      <div className={styles.body}>
        {asTable ? <DataTable label={title} table={table()} /> : <Chart {...chart} />}
      </div>
      {!asTable && <Legend entries={scene.legend} />}
    </figure>
  );
}
