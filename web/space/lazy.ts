/** The panel is part of the first view, so the page loads apart from it. */
import { lazy } from 'react';

export const CostPanel = lazy(async () => ({
  default: (await import('./panel/CostPanel')).CostPanel,
}));
/** React holds a lazy page back for up to 300 ms, which its downloads can use. */
export const SpacePage = lazy(async () => {
  const page = await import('./page/SpacePage');
  page.prepareCatalogue();
  return page;
});
