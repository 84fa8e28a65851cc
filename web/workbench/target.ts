/** The core that an imported file goes to. */
import { loadAllCores } from '#cores';
import type { Configuration, Core } from '#design';
import type { Curve } from '#math';
import { pageOf, useLink, useSession } from '#state';

/** The explorer's design, if it works on a curve. A lesson's design belongs to its step. */
export function designOnScreen(): Configuration | null {
  const { configuration } = useSession.getState();
  const isExplorer = pageOf(useLink.getState()) === 'explorer';
  return isExplorer && configuration && 'curve' in configuration.parameters ? configuration : null;
}

/** The first of the cores that have the most of these curves. */
export async function coreFor(curves: ReadonlySet<Curve | undefined>): Promise<Core> {
  const candidates = (await loadAllCores()).flatMap((core) => {
    const spec = core.parameters.find((each) => each.kind === 'curve');
    return spec ? { core, count: spec.curves.filter((curve) => curves.has(curve)).length } : [];
  });
  return candidates.reduce((best, each) => (each.count > best.count ? each : best)).core;
}
