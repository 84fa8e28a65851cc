import { lazy } from 'react';

export const Editor = lazy(() => import('./Editor'));
