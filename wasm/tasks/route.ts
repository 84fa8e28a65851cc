/** `npm run route -- [core…]`: brings the record of routed designs up to date, and fits the clock to it. */
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import PQueue from 'p-queue';
import { describeDesign, printTable, reportFailure, reportProgress } from '#cli';
import { loadAllCores } from '#cores';
import {
  chosenParameters,
  DEFAULT_DEVICE,
  designKey,
  periodOf,
  presetsOf,
  resolveParameters,
  type Core,
  type Parameters,
} from '#design';
import { lessonDesigns } from '#lessons';
import { readLessons } from '#serve';
import {
  estimatePeriod,
  estimatePoint,
  fitClock,
  relativeError,
  summarise,
  type RoutedSample,
} from '#space';
import {
  endOnSignals,
  knownRouting,
  PACKAGE_ROOT,
  readSources,
  RECORDS,
  RECORDS_FILE,
  routeDesign,
  routingHash,
  type RoutingRecord,
  type RoutingSubject,
} from '#tools';

const CONSTANTS_FILE = 'wasm/space/clock-constants.json';

const sources = readSources();
const cores = await loadAllCores();

function subjectOf({ core: id, settings }: RoutingRecord): RoutingSubject {
  const core = cores.find((each) => each.id === id)!;
  const parameters = resolveParameters(core.parameters, settings);
  return { core, parameters, sources, device: DEFAULT_DEVICE };
}

function estimatedCost(record: RoutingRecord, op?: string): RoutedSample['estimated'] {
  const { core, parameters } = subjectOf(record);
  return estimatePoint(core, parameters, op, sources)!.cost;
}

const nameOf = (record: RoutingRecord): string =>
  describeDesign(subjectOf(record).core, record.settings);

function save(path: string, content: unknown): void {
  writeFileSync(join(PACKAGE_ROOT, path), `${JSON.stringify(content, null, 2)}\n`);
}

/** The presets, what the lessons quote, and the others that the record lists; each with its result if that still holds. */
async function wantedRecords(): Promise<RoutingRecord[]> {
  const shipped = (core: Core, parameters: Parameters): RoutingRecord => ({
    core: core.id,
    purpose: 'shipped',
    settings: chosenParameters(core.parameters, parameters),
  });
  const quoted = (await lessonDesigns(readLessons(), sources)).filter(({ route }) => route);
  const wanted = [
    ...quoted.map(({ configuration }) => shipped(configuration.core, configuration.parameters)),
    ...cores.flatMap((core) =>
      presetsOf(core).map(({ settings }) =>
        shipped(core, resolveParameters(core.parameters, settings)),
      ),
    ),
    // Last, so that a preset can be held out.
    ...RECORDS.filter(({ purpose }) => purpose !== 'shipped').map((record) => ({
      ...shipped(subjectOf(record).core, subjectOf(record).parameters),
      purpose: record.purpose,
    })),
  ];
  const byKey = new Map(wanted.map((each) => [`${each.core} ${designKey(each.settings)}`, each]));
  const records: RoutingRecord[] = [];
  for (const key of [...byKey.keys()].sort()) {
    const { core, purpose, settings } = byKey.get(key)!;
    const subject = subjectOf({ core, purpose, settings });
    const [hash, routing] = [await routingHash(subject), await knownRouting(subject)];
    records.push({ core, purpose, settings, ...(routing && { hash, routing }) });
  }
  return records;
}

/** The smallest first. The record is saved after each, so that an interrupted run loses little. */
async function routeMissing(
  records: RoutingRecord[],
  isAsked: (record: RoutingRecord) => boolean,
  jobs: number,
): Promise<void> {
  const missing = records
    .filter((record) => !record.routing && isAsked(record))
    .sort((a, b) => estimatedCost(a).lut6 - estimatedCost(b).lut6);
  const routeOne = async (record: RoutingRecord): Promise<void> => {
    reportProgress(`${missing.indexOf(record) + 1} of ${missing.length}: ${nameOf(record)}`);
    const subject = subjectOf(record);
    const hash = await routingHash(subject);
    const routing = await routeDesign(subject, { background: true });
    records[records.indexOf(record)] = { ...record, hash, routing };
    save(RECORDS_FILE, records);
  };
  save(RECORDS_FILE, records);
  await new PQueue({ concurrency: jobs }).addAll(missing.map((record) => () => routeOne(record)));
}

function refitClock(records: readonly RoutingRecord[]): void {
  const samples = records.flatMap((record) => {
    if (!record.routing?.fits) return [];
    const { core } = subjectOf(record);
    return { record, core, estimated: estimatedCost(record), periodNs: periodOf(record.routing) };
  });
  const heldOut = samples.filter(({ record }) => record.purpose === 'held out');
  const fitted = samples.filter((sample) => !heldOut.includes(sample));
  // A chart of k·P counts more of some cores than one of a product, at the same clock.
  const forEachOperation = fitted.flatMap((sample) => {
    const { core, parameters } = subjectOf(sample.record);
    const costs = core
      .design(parameters, sources)
      .operations.map(({ id }) => estimatedCost(sample.record, id));
    return [
      ...new Map(costs.map((estimated) => [estimated.lut6, { ...sample, estimated }])).values(),
    ];
  });
  const constants = fitClock(forEachOperation);
  save(CONSTANTS_FILE, constants);

  const errorOf = ({ core, estimated, periodNs }: RoutedSample): number =>
    relativeError(estimatePeriod(core, estimated, constants), periodNs);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  for (const [title, some] of Object.entries({ Fitted: fitted, 'Held out': heldOut })) {
    const { median, worst } = summarise(some.map(errorOf));
    console.log(
      `\n${title}: ${some.length} designs, median ${percent(median)}, worst ${percent(worst)}`,
    );
    printTable(
      some.map((sample) => [
        nameOf(sample.record),
        `${sample.periodNs.toFixed(2)} ns`,
        percent(errorOf(sample)),
      ]),
    );
  }
  const unrouted = records.filter(({ routing }) => !routing).map(nameOf);
  if (unrouted.length > 0) console.log(`\nNot routed:\n${unrouted.join('\n')}`);
}

endOnSignals();
await new Command('npm run route --')
  .argument('[cores...]', 'all, unless named')
  .option('--most-luts <n>', 'pass over designs of more 6-input LUTs', Number, Infinity)
  .option('--jobs <n>', 'how many to route at once', Number, availableParallelism())
  .exitOverride()
  .action(async (ids: string[], { mostLuts, jobs }: { mostLuts: number; jobs: number }) => {
    const records = await wantedRecords();
    const isAsked = (record: RoutingRecord): boolean =>
      (ids.length === 0 || ids.includes(record.core)) && estimatedCost(record).lut6 <= mostLuts;
    await routeMissing(records, isAsked, jobs);
    refitClock(records);
  })
  .parseAsync()
  .catch((error: unknown) => (process.exitCode = reportFailure(error)));
