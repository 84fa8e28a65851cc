/** The panel is part of the first view, so the page loads apart from it. */
import { lazy } from 'react';

export const CostPanel = lazy(async () => ({
  default: (await import('./panel/CostPanel')).CostPanel,
}));
export const SpacePage = lazy(() => import('./page/SpacePage'));
