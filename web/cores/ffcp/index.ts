import { lazy } from 'react';
import type { Configuration } from '../../../wasm/design/configuration';
import type { Panel } from '../../state/view';

const CYCLES: Panel = {
  id: 'cycles',
  label: 'Where cycles go',
  Component: lazy(() => import('./CyclesPanel')),
};

export default function panels({ operation }: Configuration): Panel[] {
  return operation.id === 'kp' ? [CYCLES] : [];
}
