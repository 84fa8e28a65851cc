/** A process that runs cases of `check --random` for its parent, a batch at a time. */
import { coreOf, loadCore } from '#cores';
import { configure } from '#design';
import { Cases } from './cases';
import type { Briefing } from './helpers';

let cases: Promise<Cases>;

async function casesOf({ coreId, own, settings, sources, model, seed }: Briefing): Promise<Cases> {
  const core = await (own ? coreOf(own) : loadCore(coreId));
  return new Cases({ configuration: configure(core, settings, sources), model, seed });
}

process.on('message', async (message: Briefing | number[]) => {
  if (!Array.isArray(message)) cases = casesOf(message);
  const known = await cases;
  const statuses = [];
  for (const index of Array.isArray(message) ? message : []) statuses.push(await known.run(index));
  process.send!(statuses);
});
process.on('disconnect', () => process.exit());
