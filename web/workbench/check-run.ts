/** Runs the cases of vector files in workers, one after the other. */
import { InputError } from '#base';
import {
  chosenParameters,
  planCases,
  resolveParameters,
  runCase,
  type Case,
  type Core,
  type PlanOptions,
  type Report,
  type Settings,
  type Verdict,
} from '#design';
import { connect, fetchModel, NeedsToolsError, startRun } from '#engine';
import type { Vectors } from '#input';
import { CUSTOM_CURVE, familiarCurveName, findCurve } from '#math';
import type { Sources } from '#sim';
import { messageOf, pick, trackWork } from '#state';
import { useWorkbench, type Check, type FileCheck } from './store';
import { coreFor, designOnScreen } from './target';

/** Each update copies and counts every verdict, so there cannot be one for each case. */
const UPDATE_EVERY_MS = 200;

export interface VectorFile extends Vectors {
  readonly name: string;
}

type Target = Pick<PlanOptions, 'core' | 'given' | 'usualCurve'>;

async function verdictOf(
  each: Case,
  core: Core,
  sources: Sources,
  signal: AbortSignal,
): Promise<Verdict> {
  const run = async (settings: Settings): Promise<Report> => {
    const parameters = resolveParameters(core.parameters, settings);
    const model = await fetchModel({ core, parameters }, sources, { signal });
    const handle = await startRun(
      { coreId: core.id, own: core.own, settings, sources, model },
      { signal },
    );
    handle.dispose();
    return handle.report;
  };
  return runCase(each, run).catch((error: unknown) => {
    if (!(error instanceof NeedsToolsError)) throw error;
    const { record, curve } = each;
    return {
      record,
      curve,
      status: 'skipped',
      detail: 'this site does not ship the model; open that curve in the page to have it built',
    };
  });
}

function targetOnScreen(): Target | null {
  const design = designOnScreen();
  if (!design) return null;
  const { core, parameters } = design;
  // Each record names its own curve. Only a custom one cannot be known by its name.
  const chosen = chosenParameters(core.parameters, parameters);
  const given = pick(chosen, (key) => key !== 'curve' || chosen.curve === CUSTOM_CURVE);
  return { core, given, usualCurve: familiarCurveName(String(chosen.curve)) };
}

async function defaultTarget({ records }: Vectors): Promise<Target> {
  const curves = new Set(records.map(({ curve }) => findCurve(curve ?? '')));
  return { core: await coreFor(curves), given: {} };
}

/** On the design on screen, or else on the default design of a core that has each file's curves. */
export function startCheck(
  vectors: readonly VectorFile[],
  refused: readonly Pick<FileCheck, 'name' | 'refusal'>[],
): void {
  useWorkbench.getState().check?.stop();
  const onScreen = targetOnScreen();
  const controller = new AbortController();
  const { signal } = controller;
  const files = [...vectors, ...refused].map((file) => ({
    name: file.name,
    notes: 'notes' in file ? file.notes : [],
    refusal: 'refusal' in file ? file.refusal : undefined,
    core: undefined as Core | undefined,
    verdicts: [] as Verdict[],
  }));
  let total = vectors.reduce((sum, { records }) => sum + records.length, 0);
  let read = 0;
  let lastUpdate = -Infinity;

  function publish(state: Check['state'], error?: string): void {
    if (signal.aborted) return;
    lastUpdate = performance.now();
    const copies = files.map((file) => ({ ...file, verdicts: [...file.verdicts] }));
    useWorkbench.setState({ check: { files: copies, total, read, state, error, stop } });
  }
  function stop(): void {
    publish('stopped');
    controller.abort();
  }

  async function plan(index: number, sources: Sources): Promise<Case[]> {
    const [{ records }, file, before] = [vectors[index], files[index], read];
    const target = onScreen ?? (await defaultTarget(vectors[index]));
    const onProgress = (done: number): void => {
      read = before + done;
      publish('reading');
    };
    try {
      const cases = await planCases(records, { ...target, sources, signal, onProgress });
      [file.core, read] = [target.core, before + records.length];
      return cases;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      [file.refusal, read, total] = [error.message, before, total - records.length];
      return [];
    }
  }

  async function runAll(): Promise<void> {
    const sources = await (await connect()).sources();
    const plans: Case[][] = [];
    for (const index of vectors.keys()) plans.push(await plan(index, sources));
    publish('running');
    for (const [index, cases] of plans.entries()) {
      const { core, verdicts } = files[index];
      for (const each of cases) {
        if (performance.now() - lastUpdate > UPDATE_EVERY_MS) publish('running');
        verdicts.push(await verdictOf(each, core!, sources, signal));
      }
    }
    publish('finished');
  }

  publish('reading');
  useWorkbench.setState({ dialog: 'check' });
  trackWork(runAll()).catch((error: unknown) => publish('stopped', messageOf(error)));
}
