import type { ReactNode } from 'react';
import type { ViewProps } from '#state';

export interface PowerProps {
  readonly view: ViewProps;
  /** The switch between the experiments, which leads each one's toolbar. */
  readonly modes: ReactNode;
}

export const MODEL_LIMITS =
  'Register toggles are a model of power: it cannot show glitches, coupling or what a real probe sees.';
