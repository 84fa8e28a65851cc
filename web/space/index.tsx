import { lazy, type ReactNode } from 'react';

export { CostPanel } from './panel/CostPanel';

const Page = lazy(() => import('./page/SpacePage'));

/** Loaded apart from the panel, which is part of the first view. */
export function SpacePage(): ReactNode {
  return <Page />;
}
