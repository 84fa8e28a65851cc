import { lazy } from 'react';

export { CostPanel } from './panel/CostPanel';

/** Loaded apart from the panel, which is part of the first view. */
export const SpacePage = lazy(() => import('./page/SpacePage'));
