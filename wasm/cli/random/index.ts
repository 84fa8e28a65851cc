/** `check --random`: edge cases and seeded random inputs against the reference arithmetic. */
import { InputError, shellWord } from '#base';
import {
  Cases,
  chosenParameters,
  configure,
  coreArgument,
  inputSettings,
  isByHand,
  shrink,
  simulate,
  type Configuration,
  type Inputs,
  type Status,
} from '#design';
import { launchOf } from '#serve';
import { SimulationError } from '#sim';
import { BUILT_IN_RTL } from '#tools';
import { EXIT, printJson, type Invocation } from '../command';
import { reportFault } from '../fault';
import { modelFor } from '../models';
import { occasionalProgress } from '../progress';
import { runAll } from './run-all';

const MOST_CASES = 10_000_000;
const SHRINKING_MS = 30_000;

const count = (value: number): string => value.toLocaleString('en');
const isFailure = (status: Status): boolean => status === 'wrong' || status === 'stopped';

function repeatCommand(
  { core, parameters, operation, inputs }: Configuration,
  rtl: string,
): string {
  const { program, flags } = launchOf(rtl);
  const settings = {
    ...chosenParameters(core.parameters, parameters),
    op: operation.id,
    ...inputSettings(operation.inputs, inputs),
  };
  const given = Object.entries(settings).filter(([name]) => name !== 'program');
  const words = [
    ...program,
    'run',
    coreArgument(core),
    ...flags,
    ...given.flatMap(([name, value]) => [`--${name}`, `${value}`]),
  ];
  return words.map(shellWord).join(' ');
}

/** Shrinks the input, and says what is wrong with that. Resolves to the command that repeats it. */
async function explain(cases: Cases, index: number, status: Status, rtl: string): Promise<string> {
  const { configuration, model } = cases.trial;
  const deadline = performance.now() + SHRINKING_MS;
  const first = cases.inputsOf(index);
  const needsThorough = (await cases.statusOf(first, false)) !== status;
  const fails = async (inputs: Inputs): Promise<boolean> =>
    (await cases.statusOf(inputs, needsThorough)) === status;
  const inputs = await shrink(
    configuration.operation.inputs,
    first,
    fails,
    () => performance.now() < deadline,
  );
  const shrunk = { ...configuration, inputs };
  const command = repeatCommand(shrunk, rtl);
  const kind =
    index < cases.edges.length
      ? `edge case ${index + 1}`
      : `random case ${index + 1 - cases.edges.length}`;
  console.error(
    `The first failure is ${kind}. With its input made as simple as it goes:\n\n  ${command}`,
  );
  try {
    const { fault } = (await simulate(shrunk, model)).report;
    if (fault) reportFault(configuration.core, fault);
  } catch (error) {
    if (!(error instanceof SimulationError)) throw error;
    console.error(`\n${error.message}`);
  }
  return command;
}

export async function checkRandom(invocation: Invocation): Promise<number> {
  const { core, sources } = invocation;
  const wanted = invocation.integer('random', 0, MOST_CASES)!;
  const seed = invocation.integer('seed', 0, 2 ** 32) ?? 1;
  const configuration = configure(
    core,
    { ...invocation.givenParameters(), ...invocation.given(['op']) },
    sources,
  );
  if (isByHand(configuration.operation))
    throw new InputError('A check needs "does" in core.yaml, to know what is right.');
  const model = await modelFor(core, configuration.design.hardware(), sources);
  const cases = new Cases({ configuration, model, seed });
  const total = cases.edges.length + wanted;
  const progress = occasionalProgress();
  const statuses = await runAll(cases, total, (done) =>
    progress(`Checked ${count(done)} of ${count(total)} cases`),
  );

  const passed = statuses.filter((status) => status === 'passed').length;
  const failed = statuses.filter(isFailure).length;
  const skipped = total - passed - failed;
  if (statuses.includes('refused'))
    console.error('Skipped: inputs that are wider than their ports.');
  if (statuses.length < total) console.error('Skipped: the cases after a run that gave no result.');
  const first = statuses.findIndex(isFailure);
  const repeat =
    first >= 0 &&
    (await explain(cases, first, statuses[first], invocation.text('rtl') ?? BUILT_IN_RTL));
  if (invocation.has('json')) printJson({ passed, failed, skipped, ...(repeat && { repeat }) });
  else {
    const kinds = `${cases.edges.length} edge cases and ${count(wanted)} random ones of ${configuration.operation.id}, with seed ${seed}`;
    console.log(
      `${repeat ? '\n' : ''}${kinds}\n${passed} passed, ${failed} failed, ${skipped} skipped`,
    );
  }
  return failed > 0 ? EXIT.failed : EXIT.done;
}
