/** What Yosys has said about designs so far, and requests for more. */
import { useEffect } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { perObject } from '#base';
import {
  BROWSER_TOOL_VERSIONS,
  costFor,
  type Core,
  type DesignSynthesis,
  type Parameters,
  type SynthesisedCost,
} from '#design';
import { connect } from '#engine';
import type { Sources } from '#sim';
import { designKey, type DesignPoint } from '#space';
import { messageOf } from '#state';
import { loadInTurn } from './load-in-turn';

export type Synthesis =
  | {
      readonly state: 'done';
      readonly core: Core;
      readonly parameters: Parameters;
      readonly cost: DesignSynthesis;
    }
  | { readonly state: 'failed'; readonly reason: string }
  /** The hosted site has no figures for this design, and the browser no Yosys yet. */
  | { readonly state: 'unavailable' };

/** By design key. */
export type Syntheses = Readonly<Record<string, Synthesis | undefined>>;

/** An edit to the RTL gives new sources, and with them an empty store. */
const storeFor = perObject<Sources, StoreApi<Syntheses>>(() => createStore<Syntheses>(() => ({})));

export function resultFor(syntheses: Syntheses, point: DesignPoint): DesignSynthesis | undefined {
  const synthesis = syntheses[point.key];
  return synthesis?.state === 'done' ? synthesis.cost : undefined;
}

export function costOf(syntheses: Syntheses, point: DesignPoint): SynthesisedCost | undefined {
  const result = resultFor(syntheses, point);
  return result && costFor(result, point.op);
}

/** Those without a result and then, once the browser has made one, those whose result the site shipped. */
export function awaitingSynthesis(
  syntheses: Syntheses,
  compared: readonly DesignPoint[],
): DesignPoint[] {
  const done = compared.filter((point) => resultFor(syntheses, point));
  const shipped = done.filter(
    (point) => resultFor(syntheses, point)!.yosys !== BROWSER_TOOL_VERSIONS.yosys,
  );
  return [
    ...compared.filter(({ key }) => !syntheses[key]),
    ...(shipped.length < done.length ? shipped : []),
  ];
}

async function loadKnown(core: Core, sources: Sources): Promise<void> {
  const known = await (await connect()).knownSyntheses(core.id);
  const entries = known.map(({ parameters, cost }): [string, Synthesis] => [
    designKey(core, parameters),
    { state: 'done', core, parameters, cost },
  ]);
  storeFor(sources).setState(Object.fromEntries(entries));
}

/** Includes what was synthesised earlier, or when the site was built, for these cores. */
export function useSyntheses(cores: readonly Core[], sources: Sources): Syntheses {
  useEffect(() => {
    loadInTurn(cores, (core) => loadKnown(core, sources));
  }, [cores, sources]);
  return useStore(storeFor(sources));
}

async function request(
  core: Core,
  parameters: Parameters,
  options: { signal: AbortSignal; inBrowser: boolean },
): Promise<Synthesis> {
  try {
    const cost = await (await connect()).synthesis(core.id, parameters, options);
    return cost ? { state: 'done', core, parameters, cost } : { state: 'unavailable' };
  } catch (error) {
    return { state: 'failed', reason: messageOf(error) };
  }
}

/** A control that is still moving should start no work. */
const QUIET_MS = 400;

/** Synthesises the designs one after another, all with one release of Yosys, and returns the one in hand. */
export function useSynthesisOf(
  wanted: readonly DesignPoint[],
  sources: Sources,
): DesignPoint | undefined {
  const store = storeFor(sources);
  const syntheses = useStore(store);
  const next = awaitingSynthesis(syntheses, wanted).at(0);
  const inBrowser = Boolean(next && syntheses[next.key]);
  const [core, parameters] = [next?.core, next?.parameters];
  useEffect(() => {
    if (!core || !parameters) return;
    const abort = new AbortController();
    const timer = setTimeout(async () => {
      const synthesis = await request(core, parameters, { signal: abort.signal, inBrowser });
      if (!abort.signal.aborted) store.setState({ [designKey(core, parameters)]: synthesis });
    }, QUIET_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [core, parameters, inBrowser, store]);
  return next;
}

/** Lets a failed synthesis be requested again. */
export function forgetSynthesis(sources: Sources, point: DesignPoint): void {
  storeFor(sources).setState({ [point.key]: undefined });
}
