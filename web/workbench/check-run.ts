/** Runs a file's cases in workers, one after the other, on the design that is on screen. */
import { planCases, runCase, type Case, type Verdict } from '../../wasm/cores/check';
import type { Core, Settings } from '../../wasm/cores/descriptor';
import { chosenParameters, resolveParameters } from '../../wasm/cores/parameters';
import type { Report } from '../../wasm/cores/simulate';
import type { VectorRecord } from '../../wasm/input/vectors';
import { CUSTOM_CURVE } from '../../wasm/math/curves';
import type { Sources } from '../../wasm/sim/types';
import { startRun } from '../engine';
import { NotShippedError } from '../engine/backend';
import { fetchModel } from '../engine/models';
import { trackWork } from '../state/idle';
import { useSession } from '../state/session';
import { pick } from '../state/settings';
import { messageOf } from '../state/toast';
import { useWorkbench, type Check } from './store';

async function verdictOf(
  each: Case,
  core: Core,
  sources: Sources,
  signal: AbortSignal,
): Promise<Verdict> {
  const run = async (settings: Settings): Promise<Report> => {
    const parameters = resolveParameters(core.parameters, settings);
    const model = await fetchModel({ core, parameters }, sources, { signal });
    const handle = await startRun({ coreId: core.id, settings, sources, model }, { signal });
    handle.dispose();
    return handle.report;
  };
  return runCase(each, run).catch((error: unknown) => {
    if (!(error instanceof NotShippedError)) throw error;
    return { record: each.record, status: 'skipped', detail: 'this site does not ship the model' };
  });
}

export function startCheck(name: string, records: readonly VectorRecord[]): void {
  const { configuration, sources } = useSession.getState();
  const { core, parameters } = configuration!;
  // Each record names its own curve. Only a custom one cannot be known by its name.
  const chosen = chosenParameters(core.parameters, parameters);
  const given = pick(chosen, (key) => key !== 'curve' || chosen.curve === CUSTOM_CURVE);
  const cases = planCases(core, given, records, sources);

  useWorkbench.getState().check?.stop();
  const controller = new AbortController();
  const { signal } = controller;
  const verdicts: Verdict[] = [];
  const publish = (state: Check['state'], error?: string): void => {
    if (signal.aborted) return;
    useWorkbench.setState({
      check: {
        name,
        coreId: core.id,
        total: cases.length,
        verdicts: [...verdicts],
        state,
        error,
        stop,
      },
    });
  };
  function stop(): void {
    publish('stopped');
    controller.abort();
  }
  async function runAll(): Promise<void> {
    for (const each of cases) {
      if (!each.settled) publish('running');
      verdicts.push(await verdictOf(each, core, sources, signal));
    }
    publish('finished');
  }

  publish('running');
  useWorkbench.setState({ dialog: 'check' });
  trackWork(runAll()).catch((error: unknown) => publish('stopped', messageOf(error)));
}
