/** Routed figures: from the record in the repository, from the cache, or from the tools. */
import { nullIfUnbuildable } from '#base';
import {
  designKey,
  DEVICES,
  estimateOf,
  expectedUse,
  fingerprintOf,
  overflowsOf,
  sourceText,
  toolPaths,
  tryParameters,
  type Core,
  type Cost,
  type Design,
  type Device,
  type KnownRouting,
  type OversizedDesign,
  type Parameters,
  type Routing,
} from '#design';
import { REGISTER_BLOCK, sampleWrappers, wrap } from '#export';
import type { Sources } from '#sim';
import { host } from '#tools/host';
import { cachedJson, readCachedJson, writeCachedJson } from '../pipeline/cached-json';
import { hashOf } from '../pipeline/hash';
import type { JobOptions } from '../pipeline/host';
import { perDesign } from '../pipeline/per-design';
import { synthesise } from '../pipeline/synthesis';
import { compilationOf, elaborate } from '../pipeline/verilator/elaborate';
import { flowIdentity, placeAndRoute } from './flow';
import recorded from './recorded.json' with { type: 'json' };

export interface RoutingSubject {
  readonly core: Core;
  readonly parameters: Parameters;
  readonly sources: Sources;
  readonly device: Device;
}

/** `npm run route` writes these. */
export interface RoutingRecord {
  readonly core: string;
  /** Shipped for a preset or a lesson. The clock's estimate is fitted to all but those held out. */
  readonly purpose: 'shipped' | 'fit' | 'held out';
  /** Those that differ from the defaults. */
  readonly settings: Parameters;
  /** Missing until it has been routed. */
  readonly hash?: string;
  readonly routing?: Routing;
}

export const RECORDS_FILE = 'wasm/tools/routing/recorded.json';
export const RECORDS = recorded as unknown as readonly RoutingRecord[];

/** No routed design has come out smaller than this share of `expectedUse`. */
const LEAST_SHARE = 0.85;

const shelfOf = (core: Core): string => `routed-designs/${core.id}`;
const entryOf = (hash: string): string => `routings/${hash}.json`;

/** By device. Of all that goes into a result, but for the RTL's comments and layout. */
const hashesOf = perDesign(async (core, parameters, sources): Promise<Record<string, string>> => {
  const design = core.design(parameters, sources);
  const hardware = design.hardware();
  const { files, ...compilation } = await compilationOf(hardware, sources);
  const code = new Set(toolPaths(files));
  const wrappers = [sourceText(sources, REGISTER_BLOCK), ...sampleWrappers(design)];
  const rtl = [
    compilation,
    Object.entries(files).map(([path, text]) => (code.has(path) ? fingerprintOf(text) : text)),
    [wrappers.map(fingerprintOf), hardware.strobes, design.handshake],
  ];
  return Object.fromEntries(
    DEVICES.map((device) => [device.id, hashOf([flowIdentity(device), ...rtl])]),
  );
});

export async function routingHash({
  core,
  parameters,
  sources,
  device,
}: RoutingSubject): Promise<string> {
  return (await hashesOf(core, parameters, sources))[device.id];
}

async function routingBy(hash: string): Promise<Routing | null> {
  return RECORDS.find((record) => record.hash === hash)?.routing ?? readCachedJson(entryOf(hash));
}

/** Null rather than a run of the tools where there is no result for this very RTL. */
export async function knownRouting(subject: RoutingSubject): Promise<Routing | null> {
  const hash = await routingHash(subject).catch(nullIfUnbuildable);
  return hash === null ? null : routingBy(hash);
}

/** Mapping a large design takes many minutes, so our quicker figures are asked first. */
async function plainlyOversized(
  { core, sources, device }: RoutingSubject,
  design: Design,
  options: JobOptions,
): Promise<OversizedDesign | null> {
  const estimate = estimateOf(
    { core, design, sources },
    design.operations[0],
    design.costModel?.(),
  );
  if (!estimate) options.onProgress?.('Yosys is sizing the design');
  const cost: Cost = estimate?.cost ?? (await synthesise(design, sources, options));
  const used = expectedUse(cost);
  const least = { ...used, luts: LEAST_SHARE * used.luts, flipFlops: LEAST_SHARE * used.flipFlops };
  const overflows = overflowsOf(least, device);
  if (overflows.length === 0) return null;
  return {
    ...{ device: device.id, fits: false, fmaxMHz: null, ...used, available: device.available },
    ...{ criticalPath: null, overflows, countedBy: estimate ? 'estimate' : 'synthesis' },
  };
}

/** Runs the tools, whatever is known already. */
export async function routeAfresh(
  subject: RoutingSubject,
  options: JobOptions = {},
): Promise<Routing> {
  const { core, parameters, sources, device } = subject;
  const design = core.design(parameters, sources);
  const compilation = await compilationOf(design.hardware(), sources, options.signal);
  const manifest = await elaborate(compilation, options.signal);
  return placeAndRoute(wrap({ core, design, sources, manifest }), manifest, device, options);
}

export async function routeDesign(
  subject: RoutingSubject,
  options: JobOptions = {},
): Promise<Routing> {
  const { core, parameters, sources } = subject;
  const hash = await routingHash(subject);
  const routing =
    (await routingBy(hash)) ??
    (await plainlyOversized(subject, core.design(parameters, sources), options)) ??
    (await cachedJson(entryOf(hash), () => routeAfresh(subject, options), {
      activity: `routing ${core.id}`,
      signal: options.signal,
    }));
  await writeCachedJson(`${shelfOf(core)}/${hashOf(designKey(parameters))}`, parameters);
  return routing;
}

/**
 * Only results that hold for these very sources.
 * @param withCache also those that this machine has made. A site ships the same wherever it is built.
 */
export async function knownRoutings(
  core: Core,
  sources: Sources,
  withCache = true,
): Promise<KnownRouting[]> {
  const entries = withCache ? await host.cachedEntries(shelfOf(core)) : [];
  const candidates = [
    ...RECORDS.filter((record) => record.core === core.id).map(({ settings }) => settings),
    ...(await Promise.all(entries.map((entry) => readCachedJson<Parameters>(entry)))),
  ]
    .map((settings) => settings && tryParameters(core.parameters, settings))
    .filter((parameters) => parameters !== null);
  const known: KnownRouting[] = [];
  for (const parameters of new Map(candidates.map((each) => [designKey(each), each])).values()) {
    const hashes = await hashesOf(core, parameters, sources).catch(nullIfUnbuildable);
    for (const hash of Object.values(hashes ?? {})) {
      const isShared = RECORDS.some((record) => record.hash === hash);
      const routing = (withCache || isShared) && (await routingBy(hash));
      if (routing) known.push({ parameters, routing });
    }
  }
  return known;
}
