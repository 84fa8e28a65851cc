import { useSketches } from '#engine';
import { coreIdOf, useLink, useSession } from '#state';

/** The id of the design on screen, if this browser keeps it. */
export function useSketchId(): string | null {
  const id = useLink(coreIdOf);
  return useSketches((sketches) => (id && sketches[id]?.files ? id : null));
}

/** A design without a run shows its editor, whichever view was asked for. */
export function useIsEditing(): boolean {
  const isChosen = useLink(({ query }) => query.panel === 'source');
  const hasRun = useSession((session) => session.shown !== null);
  return useSketchId() !== null && (isChosen || !hasRun);
}
