import { lazy } from 'react';
import type { Configuration } from '#design';
import type { Panel } from '#state';

const SCALAR: Panel = {
  id: 'scalar',
  label: 'Scalar',
  Component: lazy(() => import('./ScalarPanel')),
};
const COMBINING: Panel = {
  id: 'combining',
  label: 'Combining tree',
  Component: lazy(() => import('./CombiningPanel')),
};

export default function panels({ operation, parameters }: Configuration): Panel[] {
  if (operation.id !== 'kp') return [];
  return parameters.split === 'none' || parameters.processors === 1
    ? [SCALAR]
    : [SCALAR, COMBINING];
}
