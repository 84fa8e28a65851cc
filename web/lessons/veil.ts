/** What a step's `hide` means for the explorer. */
import { cycleOf, type Step } from '#lessons';
import { NO_VEIL, type Veil } from '#state';

/** Nearly every view shows the key's bits, the curve marks the result, and the costs tell the cycles. */
const IMPLIED: Readonly<Record<string, readonly string[]>> = {
  key: ['waveforms', 'narration'],
  result: ['curve'],
  future: ['cost'],
};
const FIT_FOR_A_SECRET = ['power', 'cost'];

export function veilOf({ hide, view, at }: Step): Veil {
  if (hide.length === 0) return NO_VEIL;
  const hidesKey = hide.includes('key');
  const own = hide.includes('other-views') && view ? [view] : undefined;
  const lastCycle: Veil['lastCycle'] = async (run) => {
    // With no moment, the run ends as the last operand arrives: one cycle of work may be all it takes.
    const loading = run.phases.findIndex(({ id }) => id !== 'load');
    const loaded = Math.max((run.phases[loading]?.start ?? 0) - 1, 0);
    return at ? cycleOf(at, run).catch(() => loaded) : loaded;
  };
  return {
    hidden: hide.flatMap((each) => [each, ...(IMPLIED[each] ?? [])]),
    panels: hidesKey ? FIT_FOR_A_SECRET.filter((id) => !own || own.includes(id)) : own,
    lastCycle: hide.includes('future') ? lastCycle : undefined,
  };
}
