import type { Core } from '#design';
import { afterEstimates } from '#engine';
import { trackWork } from '#state';

/**
 * After the chart is drawn, and one core at a time: a local server takes a while over each.
 * Without a list the charts keep their estimates, and a request of its own reports the fault.
 */
export function loadInTurn(cores: readonly Core[], load: (core: Core) => Promise<void>): void {
  async function loadAll(): Promise<void> {
    await afterEstimates();
    for (const core of cores) await load(core).catch(() => undefined);
  }
  void trackWork(loadAll());
}
