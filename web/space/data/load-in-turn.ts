import type { Core } from '#design';
import { trackWork } from '#state';

/**
 * One core at a time: a local server takes a while over each, and a browser has few connections.
 * Without a list the charts keep their estimates, and a request of its own reports the fault.
 */
export function loadInTurn(cores: readonly Core[], load: (core: Core) => Promise<void>): void {
  async function loadAll(): Promise<void> {
    for (const core of cores) await load(core).catch(() => undefined);
  }
  void trackWork(loadAll());
}
