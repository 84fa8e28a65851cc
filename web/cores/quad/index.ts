import { lazy } from 'react';
import type { Panel } from '#state';

const panels: Panel[] = [
  { id: 'chain', label: 'Addition chain', Component: lazy(() => import('./ChainPanel')) },
];

export default panels;
