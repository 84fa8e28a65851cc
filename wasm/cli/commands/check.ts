import { InputError } from '#base';
import {
  configure,
  planCases,
  runCase,
  designKey,
  tally,
  type Case,
  type Outcome,
  type Settings,
  type Verdict,
} from '#design';
import { parseVectors, withAnswersJoined, type TextFile } from '#input';
import { readTextFile } from '#tools';
import {
  addJsonFlag,
  EXIT,
  printJson,
  printTable,
  reportProgress,
  type CommandSpec,
  type Invocation,
} from '../command';
import { modelFor } from '../models';
import { listedRuns } from '../parallel/listed-runs';
import { shareOut } from '../parallel/share-out';
import { occasionalProgress } from '../progress';
import { checkRandom } from '../random';

/** Reading fewer cases is over too soon to speak of. */
const MANY_CASES = 10_000;

const count = (value: number): string => value.toLocaleString('en');

function reasonsToSkip(verdicts: readonly Verdict[]): string[] {
  const skipped = verdicts.filter(({ status }) => status === 'skipped');
  return [...new Set(skipped.map(({ detail }) => detail))];
}

function printByCurve(verdicts: readonly Verdict[]): void {
  const byCurve = new Map<string, Verdict[]>(verdicts.map(({ curve }) => [curve, []]));
  for (const verdict of verdicts) byCurve.get(verdict.curve)?.push(verdict);
  const rows = [...byCurve].map(([curve, own]) => [
    curve,
    ...Object.values(tally(own)),
    reasonsToSkip(own).join('; '),
  ]);
  printTable([['curve', 'passed', 'failed', 'skipped'], ...rows]);
  const { passed, failed, skipped } = tally(verdicts);
  console.log(`\n${passed} passed, ${failed} failed, ${skipped} skipped`);
}

/** The counts alone would hide a misspelt curve among the skipped. */
function printAsJson(verdicts: readonly Verdict[]): void {
  for (const reason of reasonsToSkip(verdicts)) console.error(`Skipped: ${reason}.`);
  printJson(tally(verdicts));
}

/** @param prefix for messages, to tell several files apart. */
async function planFile(
  { text }: TextFile,
  prefix: string,
  invocation: Invocation,
): Promise<Case[]> {
  const { core, sources } = invocation;
  const given = invocation.givenParameters();
  try {
    const { records, notes } = parseVectors(text);
    for (const note of notes) console.error(`note: ${prefix}${note}`);
    const total = count(records.length);
    if (records.length >= MANY_CASES) reportProgress(`Reading ${total} cases`);
    const progress = occasionalProgress();
    const onProgress = (done: number): void => progress(`Reading case ${count(done)} of ${total}`);
    return await planCases(records, { core, given, sources, onProgress });
  } catch (error) {
    throw error instanceof InputError ? new InputError(prefix + error.message) : error;
  }
}

/** The runs of cases that share a design, on all processors. */
async function outcomesOf(
  { core, sources }: Invocation,
  list: readonly Settings[],
  onProgress: (runs: number) => void,
): Promise<Outcome[]> {
  const configuration = configure(core, list[0], sources);
  const model = await modelFor(core, configuration.design.hardware(), sources);
  const outcomes: Outcome[] = [];
  await shareOut<Outcome>({
    configuration,
    task: { kind: 'runs', model, list },
    here: listedRuns(configuration, model, list),
    end: () => list.length,
    onResults(first, results) {
      results.forEach((outcome, offset) => (outcomes[first + offset] = outcome));
      onProgress(results.length);
    },
  });
  return outcomes;
}

const runsOf = ({ plan }: Case): Settings[] =>
  'steps' in plan ? plan.steps.map(({ settings }) => ({ ...plan.parameters, ...settings })) : [];

/** In the order of the cases. A failure is reported as soon as its design has been through. */
async function verdictsOf(
  invocation: Invocation,
  cases: readonly { prefix: string; each: Case }[],
): Promise<Verdict[]> {
  const total = count(cases.flatMap(({ each }) => runsOf(each)).length);
  const progress = occasionalProgress(0);
  let done = 0;
  const onProgress = (runs: number): void =>
    progress(`Checking: ${count((done += runs))} of ${total} runs`);
  const byDesign = new Map<string, number[]>();
  cases.forEach(({ each: { plan } }, index) => {
    const key = 'steps' in plan ? designKey(plan.parameters) : '';
    if (!byDesign.get(key)?.push(index)) byDesign.set(key, [index]);
  });
  const verdicts: Verdict[] = [];
  for (const indices of byDesign.values()) {
    const list = indices.flatMap((index) => runsOf(cases[index].each));
    const outcomes = list.length > 0 ? await outcomesOf(invocation, list, onProgress) : [];
    let next = 0;
    for (const index of indices) {
      const { prefix, each } = cases[index];
      const own = outcomes.slice(next, (next += runsOf(each).length));
      const verdict = (verdicts[index] = await runCase(each, async () => own.shift()!));
      if (verdict.status === 'failed')
        console.error(`${prefix}${each.record.place} failed: ${verdict.detail}.`);
    }
  }
  return verdicts;
}

export const check: CommandSpec = {
  name: 'check',
  summary: 'run files of test vectors on the hardware, or random inputs',
  example: 'check ladder KeyPair.rsp --curve B-163',
  takesCore: true,
  define(command) {
    command.argument(
      '[files...]',
      "NIST's KeyPair, PKV, SigVer or ECC CDH, Wycheproof's or ACVP's JSON, a list of k, x and y, or CSV with curve,k,x,y,qx,qy",
    );
    command
      .option('--random <count>', 'in place of files: edge cases, and then so many random inputs')
      .option('--seed <number>', 'for other random inputs (default: 1)')
      .option('--op <name>', 'the operation that gets them (default: the first)');
    addJsonFlag(command);
  },
  async run(invocation) {
    if (invocation.has('random') === invocation.args.length > 0)
      throw new InputError('Give either files of test vectors or --random with a count.');
    if (invocation.has('random')) return checkRandom(invocation);
    if (invocation.has('seed') || invocation.has('op'))
      throw new InputError('--seed and --op need --random.');
    const files = withAnswersJoined(
      invocation.args.map((name) => ({ name, text: readTextFile(name) })),
    );
    const plans: { prefix: string; cases: Case[] }[] = [];
    for (const file of files) {
      const prefix = files.length > 1 ? `${file.name}: ` : '';
      plans.push({ prefix, cases: await planFile(file, prefix, invocation) });
    }

    const verdicts = await verdictsOf(
      invocation,
      plans.flatMap(({ prefix, cases }) => cases.map((each) => ({ prefix, each }))),
    );
    (invocation.has('json') ? printAsJson : printByCurve)(verdicts);
    return tally(verdicts).failed > 0 ? EXIT.failed : EXIT.done;
  },
};
