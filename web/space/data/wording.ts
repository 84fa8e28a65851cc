/** Designs and figures in the reader's words. */
import { memoise } from '#base';
import { CORES } from '#cores';
import {
  chosenParameters,
  findDevice,
  LUTS_PER_BLOCK,
  RESOURCES,
  usesBlocks,
  type Core,
  type CycleRange,
  type ParameterSpec,
  type ParameterValue,
} from '#design';
import { displayName, findCurve } from '#math';
import { freeParameters, matters, problemParameter, type DesignPoint } from '#space';
import { formatCount } from '#ui';
import type { MarkText } from '../chart/scene';

/** `toLocaleString` would build a formatter for every figure. */
const formatterFor = memoise(
  (digits: number) => new Intl.NumberFormat('en', { maximumSignificantDigits: digits }),
);

/** Whole from 100 up, and with a few significant digits below. */
export function formatFigure(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return '–';
  if (Math.abs(value) >= 10 ** (digits - 1)) return formatCount(value);
  return formatterFor(digits).format(value);
}

/** +12%, −3.5%, or 4.2× where a percentage would be hard to read. */
export function formatChange(value: number, reference: number): string {
  if (value === reference) return 'same';
  const ratio = value / reference;
  if (!Number.isFinite(ratio)) return '–';
  if (ratio >= 2) return `${formatFigure(ratio, 2)}×`;
  const percent = Math.abs(ratio - 1) * 100;
  return `${ratio > 1 ? '+' : '−'}${percent.toFixed(percent < 10 || percent > 99 ? 1 : 0)}%`;
}

export function formatCycles({ mean, min, max }: CycleRange): string {
  if (min === max) return formatCount(mean);
  return `${formatCount(mean)} on average (${formatCount(min)} to ${formatCount(max)})`;
}

export function timingWords({ timing }: DesignPoint): string {
  return timing === 'constant' ? 'the same for all inputs' : 'depends on the key or operands';
}

function midSentence(text: string): string {
  return text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
}

export function outsideWords({ outside }: DesignPoint): string {
  return outside.map(midSentence).join('; ');
}

/** "134 MHz (routed on the ECP5-85)" */
export function clockWords({ figures, routing }: DesignPoint): string {
  const part = routing && findDevice(routing.device).label;
  const origin = routing?.fits ? `routed on the ${part}` : 'estimated';
  const remark = routing?.fits === false ? `; too large for the ${part}` : '';
  return `${formatFigure(1000 / figures.periodNs)} MHz (${origin}${remark})`;
}

export function coreName(core: Core): string {
  return CORES.find(({ id }) => id === core.id)?.tab ?? core.title;
}

/** What a core does, without its acronym: for where room is short. */
export function corePurpose(core: Core): string {
  return CORES.find(({ id }) => id === core.id)?.purpose ?? core.title;
}

export function valueLabel(spec: ParameterSpec, value: ParameterValue): string {
  const curve = spec.kind === 'curve' && findCurve(String(value));
  if (curve) return displayName(curve);
  const choice = spec.kind === 'choice' && spec.choices.find((option) => option.value === value);
  return choice ? choice.label : String(value);
}

/** "B-163", or "width 32" for a core without a curve. */
export function problemWords({
  core,
  parameters,
}: Pick<DesignPoint, 'core' | 'parameters'>): string {
  const spec = problemParameter(core);
  const value = valueLabel(spec, parameters[spec.name]);
  return spec.kind === 'curve' ? value : `${spec.name} ${value}`;
}

/** "segments 2, stages 3": all that matter, or only those that are not at their defaults. */
export function parameterWords({ core, parameters }: DesignPoint, all = true): string {
  const shown = all ? parameters : chosenParameters(core.parameters, parameters);
  const words = freeParameters(core)
    .filter((spec) => spec.name in shown && matters(spec, parameters))
    .map(({ name }) => `${name} ${parameters[name]}`);
  return words.join(', ') || 'defaults';
}

/** "4,100 LUTs, 2,200 flip-flops, 16 DSP blocks" */
export function sizeWords({ cost }: DesignPoint): string {
  const blocks = (['dsp', 'blockRams'] as const).filter((kind) => cost[kind] > 0);
  return [
    `${formatCount(cost.lut6)} LUTs`,
    `${formatCount(cost.flipFlops)} flip-flops`,
    ...blocks.map(
      (kind) => `${cost[kind]} ${RESOURCES[kind].slice(0, cost[kind] === 1 ? -1 : undefined)}`,
    ),
  ].join(', ');
}

export const BLOCKS_AS_LUTS = `Areas count a DSP block as ${formatCount(LUTS_PER_BLOCK.dsp)} LUTs, and a block RAM as ${LUTS_PER_BLOCK.blockRams}.`;

/** @param extra lines for figures that the chart shows and the usual ones lack. */
export function describeDesign(point: DesignPoint, extra: readonly string[] = []): MarkText {
  const { lut6, timeUs } = point.figures;
  return {
    title: `${coreName(point.core)}: ${parameterWords(point)}`,
    lines: [
      `${sizeWords(point)} (${point.origin})`,
      ...(usesBlocks(point.cost) ? [`${formatCount(lut6)} LUTs with the blocks as LUTs`] : []),
      `Total cycles ${formatCycles(point.counts.totalCycles)}`,
      `${formatFigure(timeUs)} µs at ${clockWords(point)}`,
      ...extra,
      ...(point.assumes ? [`Only for ${midSentence(point.assumes)}`] : []),
      `Leaves out ${outsideWords(point)}`,
    ],
  };
}
