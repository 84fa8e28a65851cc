/** The cores and the sources that the design space is made from. */
import { useEffect, useState } from 'react';
import { loadAllCores, TABBED_CORES } from '#cores';
import { connect, openOwnCores, prepareEstimates } from '#engine';
import { messageOf, trackWork, useLink } from '#state';
import type { Catalogue } from './space';

async function loadCatalogue(): Promise<Catalogue> {
  const backend = await connect();
  const [ours, own, sources] = await Promise.all([
    loadAllCores(),
    openOwnCores(),
    backend.sources(),
  ]);
  const cores = [...ours, ...own.filter((core) => core.own?.kind === 'variant' || core.own?.does)];
  const entries = cores.map(async (core) => {
    const literature = (await core.literature?.())?.default ?? { results: [], studies: [] };
    return [core, literature] as const;
  });
  return {
    cores,
    literature: new Map(await Promise.all(entries)),
    sources,
    canSynthesise: backend.canBuild,
    canRoute: backend.mode === 'local',
  };
}

/** All that it fetches is remembered. A failure is reported when the page asks again. */
export function prepareCatalogue(): void {
  loadCatalogue().catch(() => undefined);
  if ((useLink.getState().query.view ?? 'explore') === 'explore')
    prepareEstimates(TABBED_CORES.map(({ id }) => id));
}

/** Loads again whenever the RTL is edited. */
export function useCatalogue(): Catalogue | string | undefined {
  const [loaded, setLoaded] = useState<Catalogue | string>();
  useEffect(() => {
    const load = (): void => void trackWork(loadCatalogue().catch(messageOf).then(setLoaded));
    const watching = connect().then(
      (backend) => backend.onSourcesChange(load),
      () => undefined,
    );
    load();
    return () => void watching.then((stop) => stop?.());
  }, []);
  return loaded;
}
