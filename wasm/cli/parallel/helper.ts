/** A process that does numbered jobs for its parent, a batch at a time. */
import { coreOf, loadCore } from '#cores';
import { Cases, configure } from '#design';
import { Tracer } from '#leakage';
import type { Briefing, Runner } from './helpers';
import { estimateBatches } from './estimates';
import { listedRuns } from './listed-runs';

let runner: Promise<Runner<unknown>>;

async function runnerOf({
  coreId,
  own,
  settings,
  sources,
  task,
}: Briefing): Promise<Runner<unknown>> {
  const core = await (own ? coreOf(own) : loadCore(coreId));
  const configuration = configure(core, settings, sources);
  if (task.kind === 'estimates') return estimateBatches({ ...task, core, sources });
  const { model } = task;
  if (task.kind === 'check') {
    const cases = new Cases({ configuration, model, seed: task.seed });
    return (indices) => cases.runUntilStop(indices);
  }
  if (task.kind === 'runs') return listedRuns(configuration, model, task.list);
  const tracer = await Tracer.load(configuration, model, task.set);
  return (indices) => tracer.recordEach(indices);
}

process.on('message', async (message: Briefing | number[]) => {
  if (!Array.isArray(message)) runner = runnerOf(message);
  const results = runner.then((run) => run(Array.isArray(message) ? message : []));
  process.send!(
    await results.catch((error: Error) => ({ name: error.name, message: error.message })),
  );
});
process.on('disconnect', () => process.exit());
