/** The large views, which load after the first paint. */
import { lazy, type ComponentType } from 'react';

// eslint-disable-next-line @typescript-eslint/no-explicit-any
type AnyView = ComponentType<any>;
const modules = import.meta.glob<Record<string, AnyView>>(
  '../views/{waveforms,space}/index.{ts,tsx}',
);
const view = (folder: string, name: string) =>
  lazy(async () => {
    const load = modules[`../views/${folder}/index.ts`] ?? modules[`../views/${folder}/index.tsx`];
    return { default: (await load?.())?.[name] ?? ((() => null) as AnyView) };
  });

export const Waveforms = view('waveforms', 'Waveforms');
export const OverviewStrip = view('waveforms', 'OverviewStrip');
export const CostPanel = view('space', 'CostPanel');
export const SpacePage = view('space', 'SpacePage');
