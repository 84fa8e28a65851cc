import { lazy } from 'react';

export const ToolsOffer = lazy(() => import('./ToolsOffer'));
