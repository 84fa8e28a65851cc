/** The figures of the "Where cycles go" panel. */
import {
  scalarMultiplicationShares,
  systemOf,
  totalOf,
  VARIANTS,
  type CycleShares,
  type FfcpParameters,
  type Variant,
} from '#cores/ffcp';
import {
  atPublishedBusRate,
  PUBLISHED_CYCLES_PER_BYTE,
  PUBLISHED_KP,
  PUBLISHED_WORD_PRODUCT,
} from '#cores/ffcp/published';
import { resolveParameters, type Configuration } from '#design';
import type { Frame, Sources } from '#sim';
import type { Origin } from '#ui';

const PUBLISHED_BITS = 113;

export interface Row {
  readonly label: string;
  readonly origin: Origin;
  readonly total: number;
  /** Missing where the paper gives only a total. */
  readonly shares?: CycleShares;
  /** The cycles that fill the bar's whole width. */
  readonly scale: number;
}

export interface Group {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly note?: string;
}

const TITLES: Record<Variant, string> = {
  basic: 'Basic coprocessor',
  extended: 'With register file',
  'ckm-only': 'Multiplier only',
};

const BUS_RATE = `${PUBLISHED_CYCLES_PER_BYTE.toFixed(2)} cycles a byte`;

const NOTES: Record<Variant, string> = {
  basic:
    `Our host moves a byte a cycle, and the paper’s takes ${BUS_RATE} (its Table 5). ` +
    'Only the row at that rate compares with the paper’s.',
  extended:
    'The paper’s is an estimate, at a cycle for each command byte. Ours saves one of the two by ' +
    'sending it while the command before is at work.',
  'ckm-only':
    'These do not compare: most of the paper’s cycles are processor software, which is not ' +
    'simulated here. Our host adds words and reduces in one cycle each.',
};

function rowOf(label: string, origin: Origin, shares: CycleShares, scale = totalOf(shares)): Row {
  return { label, origin, shares, total: totalOf(shares), scale };
}

function counted(frame: Frame): CycleShares {
  const count = (share: keyof CycleShares): number => frame.number(`u_profiler.${share}_q`);
  return { arithmetic: count('arithmetic'), bus: count('bus'), host: count('host') };
}

/** The same design as another variant. A segment's width does not carry over to a word's. */
function asVariant({ core, parameters }: Configuration, variant: Variant): FfcpParameters {
  const alike = (variant === 'ckm-only') === (parameters.variant === 'ckm-only');
  const kept = Object.entries(parameters).filter(
    ([name]) => alike || (name !== 'width' && name !== 'threshold'),
  );
  const given = { ...Object.fromEntries(kept), variant };
  return resolveParameters(core.parameters, given) as FfcpParameters;
}

/** @param last the run's final frame, once it has arrived. */
export function cycleGroups(
  configuration: Configuration,
  sources: Sources,
  now: Frame,
  last: Frame | null,
): Group[] {
  const variants = VARIANTS.map((variant): Group => {
    const system = systemOf(asVariant(configuration, variant), sources);
    const running = variant === configuration.parameters.variant;
    const simulated = running && last;
    const shares = simulated ? counted(last) : scalarMultiplicationShares(system);
    const comparable = system.curve.field.bits === PUBLISHED_BITS;
    const published = PUBLISHED_KP[variant];
    const slowed = variant === 'basic' ? atPublishedBusRate(shares) : undefined;
    const scale = Math.max(totalOf(slowed ?? shares), comparable ? published : 0);
    const rows: Row[] = [
      ...(running ? [rowOf('Up to the cursor', 'simulated', counted(now), scale)] : []),
      rowOf(running ? 'This run' : 'Ours', simulated ? 'simulated' : 'estimated', shares, scale),
      ...(slowed ? [rowOf(`Ours at ${BUS_RATE}`, 'estimated', slowed, scale)] : []),
      paperRow(published, comparable ? scale : published),
      ...(variant === 'ckm-only'
        ? [rowOf('Paper, one product', 'published', PUBLISHED_WORD_PRODUCT)]
        : []),
    ];
    return { title: TITLES[variant], rows, note: NOTES[variant] };
  });
  const { software } = PUBLISHED_KP;
  const shares = { arithmetic: 0, bus: 0, host: software };
  return [
    ...variants,
    { title: 'Software only', rows: [{ ...paperRow(software, software), shares }] },
  ];
}

function paperRow(total: number, scale: number): Row {
  return { label: `Paper, ${PUBLISHED_BITS} bits`, origin: 'published', total, scale };
}
