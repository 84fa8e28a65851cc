/** What an edit of the RTL changed in cycles and in area. */
import { costFor } from '#design';
import { connect } from '#engine';
import { useSession, type Shown } from './session';

/** The old RTL is gone once it has been edited, so each run's area is noted while it is current. */
const areas = new WeakMap<Shown, number>();

function isSameDesign(a: Shown, b: Shown): boolean {
  return JSON.stringify(a.configuration.parameters) === JSON.stringify(b.configuration.parameters);
}

/** The save of any design renews the sources of all, and the hosted site adds the other cores' to the first one's. */
function isEdited(a: Shown, b: Shown): boolean {
  if (a.sources === b.sources || a.run.stop || b.run.stop) return false;
  const [before, after] = [a, b].map(({ configuration }) => JSON.stringify(configuration.core.own));
  return (
    before !== after || Object.keys(a.sources).some((path) => a.sources[path] !== b.sources[path])
  );
}

async function synthesisedArea(shown: Shown, signal: AbortSignal): Promise<number | null> {
  const backend = await connect();
  const { core, parameters, operation } = shown.configuration;
  if (backend.mode !== 'local' && !core.own) return null;
  const synthesis = await backend.synthesis(core.id, parameters, { signal });
  return synthesis && costFor(synthesis, operation.id).lut6;
}

export async function followArea(
  previous: Shown | null,
  next: Shown,
  signal: AbortSignal,
): Promise<void> {
  const edited = previous && isEdited(previous, next) && isSameDesign(previous, next);
  const cycles = edited && ([previous.run.report.cycles, next.run.report.cycles] as const);
  if (cycles) useSession.setState({ sourceChange: { cycles, lut6: null } });
  // The cost panel asks for the same synthesis, and reports its failure.
  const area = await synthesisedArea(next, signal).catch(() => null);
  if (signal.aborted) return;
  if (area === null) return useSession.setState({ sourceChange: null });
  areas.set(next, area);
  if (cycles && useSession.getState().sourceChange) {
    useSession.setState({ sourceChange: { cycles, lut6: [areas.get(previous) ?? null, area] } });
  }
}
