import type { ReactNode } from 'react';
import type { Shape } from '#cores/prime';
import { useLinkState } from '#state';
import { Segmented } from '#ui';

/** The multiplier that the pictures show, and the control for it where there are several. */
export function useUnitChoice({ multipliers }: Shape): [unit: number, control: ReactNode] {
  const [chosen, choose] = useLinkState('multiplier');
  const options = Array.from({ length: multipliers }, (_, unit) => {
    return { id: String(unit + 1), label: unit === 0 ? 'Multiplier 1' : String(unit + 1) };
  });
  const unit = Math.max(
    0,
    options.findIndex(({ id }) => id === chosen),
  );
  const control = multipliers > 1 && (
    <Segmented
      label="Multiplier"
      options={options}
      value={options[unit].id}
      onChange={(id) => choose(id === '1' ? undefined : id)}
    />
  );
  return [unit, control];
}
