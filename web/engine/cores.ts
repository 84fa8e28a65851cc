/** The cores that the page offers: ours, and the designs of a person's own. */
import { useEffect, useState } from 'react';
import { perObject } from '#base';
import { coreOf, CORES, loadCore } from '#cores';
import type { Core, DesignEntry } from '#design';
import type { Backend } from './backend';
import { connect } from './connect';
import { isWorkOnTask } from './sketches';

const ownCore = perObject(coreOf);

/** Null if there is no such core. */
export async function openCore(id: string): Promise<Core | null> {
  if (CORES.some((core) => core.id === id)) return loadCore(id);
  const backend = await connect();
  if (!(await backend.designs()).some((design) => design.id === id)) return null;
  return ownCore(await backend.description(id));
}

const listed = async (backend: Backend): Promise<DesignEntry[]> =>
  (await backend.designs()).filter((design) => !isWorkOnTask(design));

/** Without those whose files are at fault, each of which says so on its own page. */
export async function openOwnCores(): Promise<Core[]> {
  const designs = await listed(await connect());
  const cores = await Promise.all(designs.map(({ id }) => openCore(id).catch(() => null)));
  return cores.filter((core) => core !== null);
}

export function useOwnDesigns(): readonly DesignEntry[] {
  const [designs, setDesigns] = useState<readonly DesignEntry[]>([]);
  useEffect(() => {
    const watching = connect().then((backend) => {
      // A server that has gone is reported by whatever needs it.
      const load = (): void => void listed(backend).then(setDesigns, () => undefined);
      load();
      return backend.onSourcesChange(load);
    });
    return () => void watching.then((stop) => stop());
  }, []);
  return designs;
}

/** Undefined in the first render. */
export function useBackend(): Backend | undefined {
  const [backend, setBackend] = useState<Backend>();
  useEffect(() => void connect().then(setBackend), []);
  return backend;
}
