import type { Literature, PublishedLine, PublishedResult } from '#design';
import type { Split } from '../parameters';
import { PAPER } from './paper';
import { STUDIES } from './studies';
import { CYCLIC_ROWS, GENERIC_ROWS, KOBLITZ_ROWS, type Row } from './tables';

const GENERIC_NOTE = 'The cycles follow from a formula, for a 163-bit scalar.';
const KOBLITZ_NOTE =
  'The cycles follow from a formula, for an average scalar. Only the time includes the τ-NAF conversion, 491 cycles of a slower clock.';

const counted = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

function resultsOf(
  rows: readonly Row[],
  curve: 'B-163' | 'K-163',
  split: Split,
): PublishedResult[] {
  return rows.map(
    ([processors, multipliers, digit, alms, clockMhz, cycles, routedUs, routedThroughput]) => ({
      label: [
        processors > 1 ? counted(processors, 'processor') : counted(multipliers, 'multiplier'),
        split === 'none' ? `digit ${digit}` : `${split} split`,
      ].join(', '),
      paper: PAPER,
      where: curve === 'B-163' ? 'Table VII' : 'Table VIII',
      device: 'Stratix II EP2S180',
      op: 'kp',
      settings: { curve, processors, multipliers, digit, split },
      printed: { alms, clockMhz, cycles, routedUs, routedThroughput },
      note: curve === 'B-163' ? GENERIC_NOTE : KOBLITZ_NOTE,
    }),
  );
}

const results = [
  ...resultsOf(GENERIC_ROWS, 'B-163', 'none'),
  ...resultsOf(KOBLITZ_ROWS, 'K-163', 'none'),
  ...resultsOf(CYCLIC_ROWS, 'K-163', 'cyclic'),
];

/** The designs that work on one scalar, as a line for each way of spending area. */
function linesOn(curve: string): PublishedLine[] {
  const lines = new Map<string, PublishedLine['points']>();
  for (const { settings, printed } of results) {
    const split = settings.split !== 'none';
    if (settings.curve !== curve || (settings.processors !== 1 && !split)) continue;
    const label = split ? 'cyclic split' : counted(Number(settings.multipliers), 'multiplier');
    lines.set(label, [...(lines.get(label) ?? []), { parameters: settings, figures: printed }]);
  }
  return [...lines].map(([label, points]) => ({ label, paper: PAPER, points }));
}

const literature: Literature = {
  results,
  charts: ['B-163', 'K-163'].map((curve) => ({
    subject: curve,
    x: 'alms',
    y: 'routedUs',
    lines: linesOn(curve),
  })),
  studies: STUDIES,
};

export default literature;
