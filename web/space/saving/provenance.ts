/** What a reader of a saved chart or table needs, to trust its figures and to make them again. */
import { shellWord } from '#base';
import {
  coreArgument,
  findDevice,
  NEXTPNR_VERSION,
  SPEED_GRADE,
  TOOL_VERSIONS,
  usesBlocks,
  type Launch,
  type Paper,
} from '#design';
import { version } from '#package';
import { isRouted, type DesignPoint } from '#space';
import type { Mark, Scene } from '../chart/scene';
import { BLOCKS_AS_LUTS, outsideWords, problemWords } from '../data/wording';

export type Source = DesignPoint | Paper;

const listed = (items: readonly string[]): string => [...new Set(items)].join(', ');

export const isOurs = (source: Source): source is DesignPoint => 'core' in source;

export const sourceOfMark = ({ design, source }: Mark): Source | undefined => design ?? source;

export const hasClock = ({ x, y }: Scene): boolean => Boolean(x.clocked || y.clocked);

export function citationOf({ authors, title, year }: Paper): string {
  return `${authors}, “${title}”${year ? `, ${year}` : ''}.`;
}

/** It prints the design's row, from the same origin. */
export function commandFor(point: DesignPoint, { program, flags }: Launch): string {
  const { core, parameters, op, origin, routing } = point;
  const settings = Object.entries({ ...parameters, op }).flatMap(([name, value]) => [
    `--${name}`,
    String(value),
  ]);
  const tools = routing
    ? ['--route', '--device', routing.device]
    : origin === 'synthesised'
      ? ['--synth']
      : [];
  return [...program, 'sweep', coreArgument(core), ...flags, ...settings, ...tools]
    .map(shellWord)
    .join(' ');
}

function clockSentences(points: readonly DesignPoint[]): (string | false)[] {
  const routed = points.filter(isRouted);
  const part = listed(routed.map(({ routing }) => findDevice(routing!.device).label));
  return [
    `Time is total cycles × the clock period on a Lattice ${part || 'ECP5'} of speed grade ${SPEED_GRADE}.`,
    routed.length > 0 &&
      `Routed: the period from Yosys ${TOOL_VERSIONS.yosys} and nextpnr ${NEXTPNR_VERSION}, with one seed, for the whole core behind its bus wrapper.`,
    routed.length < points.length &&
      `${routed.length > 0 ? 'Other periods' : 'The periods'} are estimated, by a fit to routed designs.`,
  ];
}

function ourSentences(points: readonly DesignPoint[], clocked: boolean): (string | false)[] {
  const problems = new Set(points.map(problemWords));
  const releases = listed(points.flatMap(({ yosys }) => yosys ?? []));
  const on = problems.size === 1 ? ` on ${[...problems][0]}` : '';
  const isSimulated = points.some(({ whyNoEstimate }) => whyNoEstimate);
  return [
    `Curvescope ${version}, operation ${listed(points.map(({ op }) => op))}${on}.`,
    `Cycles are from the schedule${isSimulated ? `, or for new or edited RTL from simulation with Verilator` : ''}, and a mean where they vary.`,
    points.some(({ origin }) => origin === 'estimated') &&
      'Estimated: area and logic delay from closed forms fitted to synthesis.',
    releases !== '' && `Synthesised: from Yosys ${releases}, mapped to generic LUTs.`,
    points.some(({ cost }) => usesBlocks(cost)) && BLOCKS_AS_LUTS,
    ...(clocked ? clockSentences(points) : []),
    `Left out: ${[...new Set(points.map(outsideWords))].join('; ')}.`,
  ];
}

/**
 * Origins, tools, versions, the device and what is left out, as sentences.
 * @param clocked some of the figures depend on the clock period.
 */
export function captionOf(sources: readonly Source[], clocked: boolean): string[] {
  const points = sources.filter(isOurs);
  return [
    ...(points.length > 0 ? ourSentences(points, clocked) : []),
    points.length < sources.length &&
      'Published figures are for each paper’s own device and tools.',
  ].filter((sentence) => sentence !== false);
}
