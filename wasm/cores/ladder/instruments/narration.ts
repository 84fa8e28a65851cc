import type { SegmentProbe } from '#design';
import { keyBit, narrateRest, narrateSegments } from '#lib';
import type { Frame } from '#sim';
import type { ControlStore } from '../plan/control-store';
import type { Activity, PhaseId } from '../plan/timeline';
import { passCycles } from '../plan/wiring';
import { isFinishing, positionOf, unitOf } from './position';

function heading(phase: PhaseId, frame: Frame, isBlinded: boolean): string {
  const { index, value } = keyBit(frame);
  if (phase === 'step') {
    const doubled = value ? 'Q + P' : 'Q';
    return `${isBlinded ? 'Blinded' : 'Key'} bit ${index} is ${value}, so ${doubled} is doubled`;
  }
  if (phase === 'swap')
    return `Key bit ${index} differs from the last, so the points change places`;
  if (phase === 'setup') return 'Set-up';
  return phase === 'inversion' ? 'Inversion' : 'Back to affine coordinates';
}

function describe({ slot, age }: Activity): string {
  const { label, kind } = slot.operation;
  const [pass, passes] = [age + 1, slot.timing.latency].map((n) => Math.ceil(n / passCycles(slot)));
  return kind === 'square' && passes > 1 ? `${label} (pass ${pass} of ${passes})` : label;
}

function clauses(activities: readonly Activity[]): string[] {
  const on = (...units: string[]): Activity[] =>
    activities.filter((activity) => units.includes(unitOf(activity)));
  const clause = (list: Activity[], one: string, several = one): string[] =>
    list.length === 0
      ? []
      : [`${list.length > 1 ? several : one} ${list.map(describe).join(', ')}`];
  const products = on('multiplier');
  const starting = products.filter(({ age }) => age === 0);
  const finishing = products.filter(isFinishing);
  const verb = starting.some(isFinishing) ? 'form' : 'start';
  return [
    ...[
      clause(starting, `the multiplier ${verb}s`, `the multipliers ${verb}`),
      clause(finishing, 'the multiplier finishes', 'the multipliers finish'),
      clause(products, 'the multiplier works on', 'the multipliers work on'),
    ]
      .filter((found) => found.length > 0)
      .slice(0, 1)
      .flat(),
    ...clause(on('squarer'), 'the squarer forms', 'the squarers form'),
    ...clause(on('cascade'), 'the cascade forms'),
    ...clause(on('adder'), 'the adder forms', 'the adders form'),
    ...clause(on('copy'), 'a register takes', 'registers take'),
    ...clause(
      on('tester').filter(({ age }) => age === 0),
      'a test sets',
    ),
  ];
}

/** In most cycles of a multiplier in segments nothing else happens, so its own work is told. */
function segmentDetail(
  activities: readonly Activity[],
  frame: Frame,
  probe?: SegmentProbe,
): string {
  const isQuiet = activities.every(
    (activity) => unitOf(activity) === 'multiplier' && activity.age > 0,
  );
  const detail =
    probe && isQuiet && activities.length === 1 && narrateSegments(probe, probe.read(frame));
  return detail ? ` ${detail.split(';')[0]}.` : '';
}

export function narrate(store: ControlStore, frame: Frame, probe?: SegmentProbe): string {
  const { phase, activities, stretch } = positionOf(store, frame);
  if (stretch.id === 'start') return 'The sequencer fetches the first control words.';
  if (phase === 'blinding')
    return 'Blinding: a random multiple of the number of points is added to the scalar, a bit a cycle.';
  if (phase === 'idle' || phase === 'done') return narrateRest(frame, false);
  const work = clauses(activities).join('; ') || 'every unit waits';
  return `${heading(phase, frame, Boolean(store.program.blinding))}: ${work}.${segmentDetail(activities, frame, probe)}`;
}
