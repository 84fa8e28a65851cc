import { lazy } from 'react';
import type { Configuration } from '#design';
import type { Panel } from '#state';

/** Each panel with the operations that give it something to show; without a list, all do. */
const PANELS: readonly (Panel & { operations?: readonly string[] })[] = [
  { id: 'digits', label: 'Digits', Component: lazy(() => import('./DigitsPanel')) },
  {
    id: 'multiplier',
    label: 'Multiplier',
    Component: lazy(() => import('./MultiplierPanel')),
    operations: ['kp', 'mul'],
  },
  {
    id: 'reduction',
    label: 'Reduction',
    Component: lazy(() => import('./ReductionPanel')),
    operations: ['kp', 'mul'],
  },
  {
    id: 'divider',
    label: 'Divider',
    Component: lazy(() => import('./DividerPanel')),
    operations: ['kp', 'div'],
  },
  {
    id: 'leaks',
    label: 'Leaks',
    Component: lazy(() => import('./LeaksPanel')),
    operations: ['kp'],
  },
];

export default function panels({ operation }: Configuration): readonly Panel[] {
  return PANELS.filter(({ operations }) => operations?.includes(operation.id) ?? true);
}
