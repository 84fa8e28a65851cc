import type { Literature, PublishedResult } from '../space/published';
import { PAPER } from './paper';
import { CYCLIC_ROWS, GENERIC_ROWS, KOBLITZ_ROWS, type Row } from './paper-tables';
import type { Split } from './parameters';
import { STUDIES } from './studies';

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
    ([processors, multipliers, digit, alms, clockMhz, cycles, timeUs, throughput]) => ({
      label: [
        curve,
        processors > 1 ? counted(processors, 'processor') : counted(multipliers, 'multiplier'),
        split === 'none' ? `digit ${digit}` : `${split} split`,
      ].join(', '),
      paper: PAPER,
      where: curve === 'B-163' ? 'Table VII' : 'Table VIII',
      device: 'Stratix II EP2S180',
      op: 'kp',
      settings: { curve, processors, multipliers, digit, split },
      printed: { area: { value: alms, unit: 'ALMs' }, clockMhz, cycles, timeUs, throughput },
      note: curve === 'B-163' ? GENERIC_NOTE : KOBLITZ_NOTE,
    }),
  );
}

const literature: Literature = {
  results: [
    ...resultsOf(GENERIC_ROWS, 'B-163', 'none'),
    ...resultsOf(KOBLITZ_ROWS, 'K-163', 'none'),
    ...resultsOf(CYCLIC_ROWS, 'K-163', 'cyclic'),
  ],
  studies: STUDIES,
};

export default literature;
