import { lazy } from 'react';
import type { Panel } from '#state';

const PANELS: readonly Panel[] = [
  { id: 'products', label: 'Partial products', Component: lazy(() => import('./ProductsPanel')) },
  { id: 'tiles', label: 'DSP blocks', Component: lazy(() => import('./TilesPanel')) },
];

export default PANELS;
