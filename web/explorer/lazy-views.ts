/** The large views, which load after the first paint. */
import { lazy } from 'react';

const waveforms = () => import('../views/waveforms');
const space = () => import('../space');

export const Waveforms = lazy(async () => ({ default: (await waveforms()).Waveforms }));
export const OverviewStrip = lazy(async () => ({ default: (await waveforms()).OverviewStrip }));
export const CostPanel = lazy(async () => ({ default: (await space()).CostPanel }));
export const SpacePage = lazy(async () => ({ default: (await space()).SpacePage }));
