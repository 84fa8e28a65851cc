import { curveOf, curveParameter, type ParameterSpec } from '#design';
import {
  byteCount,
  methodParameter,
  segmentsParameter,
  segmentWidth,
  stagesParameter,
  thresholdParameter,
} from '#lib';
import { BINARY_CURVES } from '#math';
import type { FfcpParameters } from './plan/system';

const WORD_WIDTHS = [8, 32] as const;

const hasSegments = ({ variant }: FfcpParameters): boolean => variant !== 'ckm-only';

/** The least width that fits, and the next whole numbers of bytes, such as the paper's 24. */
function widthLandmarks(earlier: FfcpParameters): number[] {
  if (!hasSegments(earlier)) return [8, 16, 24, 32];
  const least = segmentWidth(earlier);
  return [...new Set([least, 8 * byteCount(least), 8 * byteCount(least) + 8])];
}

export const PARAMETERS: readonly ParameterSpec<FfcpParameters>[] = [
  curveParameter(BINARY_CURVES, 'sect113r1', { allowsCustom: true }),
  {
    kind: 'choice',
    name: 'variant',
    label: 'Variant',
    help:
      'The basic coprocessor gets every operand over the bus. The extended one has a register ' +
      'file. With only a multiplier, the host builds field products from words.',
    choices: [
      { value: 'basic', label: 'Basic' },
      { value: 'extended', label: 'With register file' },
      { value: 'ckm-only', label: 'Multiplier only' },
    ],
    fallback: () => 'basic',
  },
  { ...segmentsParameter<FfcpParameters>(2, 5), matters: hasSegments },
  stagesParameter(4, 1),
  {
    kind: 'integer',
    name: 'width',
    label: 'Multiplier width',
    help: 'Bits in the Karatsuba multiplier, and so in each segment or word.',
    range: (earlier) =>
      hasSegments(earlier) ? [segmentWidth(earlier), curveOf(earlier).field.bits] : WORD_WIDTHS,
    fallback: (earlier) => (hasSegments(earlier) ? segmentWidth(earlier) : WORD_WIDTHS[1]),
    landmarks: widthLandmarks,
  },
  methodParameter('simple'),
  thresholdParameter(({ width }) => width),
  {
    kind: 'choice',
    name: 'patterns',
    label: 'Patterns',
    help:
      'The ways in which a partial product can be laid out before it is added. A fourth lets ' +
      'some products wait for a better moment, which saves stalls from five segments up.',
    choices: [
      { value: 3, label: '3, as published' },
      { value: 4, label: '4, fewer stalls' },
    ],
    fallback: () => 3,
    matters: hasSegments,
  },
];
