import { lazy } from 'react';
import type { Configuration } from '#design';
import type { Panel } from '#state';

const CYCLES: Panel = {
  id: 'cycles',
  label: 'Where cycles go',
  Component: lazy(() => import('./CyclesPanel')),
};

export default function panels({ operation }: Configuration): Panel[] {
  return operation.id === 'kp' ? [CYCLES] : [];
}
