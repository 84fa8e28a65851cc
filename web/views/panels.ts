/** The tabs of the main panel: those that the instruments allow, and the core's own. */
import { lazy, type ComponentType } from 'react';
import type { Configuration } from '../../wasm/cores/configuration';
import type { Instruments } from '../../wasm/cores/instruments';
import type { Panel, ViewProps } from '../state/view';

type CorePanels = readonly Panel[] | ((configuration: Configuration) => readonly Panel[]);

interface SharedPanel extends Panel {
  suits(instruments: Instruments, configuration: Configuration): boolean;
}

function shared(
  id: string,
  label: string,
  load: () => Promise<{ default: ComponentType<ViewProps> }>,
  suits: SharedPanel['suits'] = () => true,
): SharedPanel {
  return { id, label, Component: lazy(load), suits };
}

const SCHEDULES: readonly SharedPanel[] = [];

const STRUCTURE: readonly SharedPanel[] = [];
void shared;

const CORE_PANELS = import.meta.glob<CorePanels>('../cores/*/index.{ts,tsx}', {
  import: 'default',
});

async function panelsOfCore(configuration: Configuration): Promise<readonly Panel[]> {
  const path = `../cores/${configuration.core.id}/index`;
  const panels = await (CORE_PANELS[`${path}.ts`] ?? CORE_PANELS[`${path}.tsx`])?.();
  return typeof panels === 'function' ? panels(configuration) : (panels ?? []);
}

/** The first is the one that a visitor sees. */
export async function panelsFor(
  configuration: Configuration,
  instruments: Instruments,
): Promise<Panel[]> {
  const suitable = ({ suits }: SharedPanel): boolean => suits(instruments, configuration);
  return [
    ...SCHEDULES.filter(suitable),
    ...(await panelsOfCore(configuration)),
    ...STRUCTURE.filter(suitable),
  ];
}
