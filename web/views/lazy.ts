/** The large views, which load after the first paint. */
import { lazy } from 'react';

const waveforms = () => import('./waveforms');

export const Waveforms = lazy(async () => ({ default: (await waveforms()).Waveforms }));
export const OverviewStrip = lazy(async () => ({ default: (await waveforms()).OverviewStrip }));
export const SchedulePuzzle = lazy(() => import('./puzzle/SchedulePuzzle'));
