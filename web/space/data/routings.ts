/** What nextpnr has said about designs so far, and requests for more. */
import { useEffect } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { perObject } from '#base';
import { DEVICES, findDevice, type Core, type Device, type Routing } from '#design';
import { connect } from '#engine';
import type { Sources } from '#sim';
import { designKey, type DesignPoint } from '#space';
import { messageOf, type Query } from '#state';
import { loadInTurn } from './load-in-turn';

export type RoutingJob =
  | { readonly state: 'running'; readonly step: string; stop(): void }
  | { readonly state: 'failed'; readonly reason: string };

/** All on one device, so that no chart can mix two. */
export interface Routings {
  readonly device: Device;
  /** By design key. */
  readonly results: Readonly<Record<string, Routing | undefined>>;
  readonly jobs: Readonly<Record<string, RoutingJob | undefined>>;
}

/** No parameter of a module can have this name. */
export const DEVICE_KEY = 'fpga-part';

export const deviceIn = (query: Query): Device | undefined =>
  DEVICES.find(({ id }) => id === query[DEVICE_KEY]);

/** An edit to the RTL gives new sources, and with them empty stores. */
const storeFor = perObject<Sources, (device: Device) => StoreApi<Routings>>(() =>
  perObject((device: Device) => createStore<Routings>(() => ({ device, results: {}, jobs: {} }))),
);

function keep(sources: Sources, key: string, routing: Routing): void {
  const store = storeFor(sources)(findDevice(routing.device));
  store.setState(({ results }) => ({ results: { ...results, [key]: routing } }));
}

async function loadKnown(core: Core, sources: Sources): Promise<void> {
  const known = await (await connect()).knownRoutings(core.id);
  for (const { parameters, routing } of known) keep(sources, designKey(core, parameters), routing);
}

/** Includes what is on record for these cores, and what was routed earlier. */
export function useRoutings(cores: readonly Core[], sources: Sources, device: Device): Routings {
  useEffect(() => {
    loadInTurn(cores, (core) => loadKnown(core, sources));
  }, [cores, sources]);
  return useStore(storeFor(sources)(device));
}

/** It takes minutes, so it goes on while the reader looks at other designs. Returns what stops it. */
export function startRouting(
  { core, parameters }: Pick<DesignPoint, 'core' | 'parameters'>,
  sources: Sources,
  device: Device,
): () => void {
  const store = storeFor(sources)(device);
  const key = designKey(core, parameters);
  // Whoever started it is the one to stop it.
  if (store.getState().jobs[key]?.state === 'running') return () => undefined;

  const abort = new AbortController();
  function show(job: RoutingJob | undefined): void {
    if (!abort.signal.aborted) store.setState(({ jobs }) => ({ jobs: { ...jobs, [key]: job } }));
  }
  function end(job?: RoutingJob): void {
    show(job);
    abort.abort();
  }
  const stop = (): void => end();
  const onProgress = (step: string): void => show({ state: 'running', step, stop });

  async function route(): Promise<void> {
    const backend = await connect();
    abort.signal.addEventListener('abort', backend.onSourcesChange(stop));
    const options = { signal: abort.signal, onProgress };
    const routing = await backend.routing(core.id, parameters, device, options);
    if (routing) keep(sources, key, routing);
  }
  onProgress('Waiting for the tools');
  route().then(stop, (error: unknown) => end({ state: 'failed', reason: messageOf(error) }));
  return stop;
}
