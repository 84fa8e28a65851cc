import type { ReactNode } from 'react';
import { readDigits, shapeOf } from '#cores/rsd';
import { Picture } from '#draw';
import { useLinkState, type ViewProps } from '#state';
import { OriginBadge, Segmented, Spacer } from '#ui';
import { NUMBER_ROW, NumberRow } from './DigitStrip';
import { SumView } from './SumView';

const MODES = [
  { id: 'sum', label: 'Adder' },
  { id: 'registers', label: 'Registers' },
] as const;

const POINT_REGISTERS = {
  'Q_{x}': 'qx_q',
  'Q_{y}': 'qy_q',
  'Slope λ': 'slope_q',
  t: 't_q',
  u: 'u_q',
};
const FIELD_SIGNALS = { a: 'left', b: 'right', 'Result t': 'u_registers.t_q' };

const CAPTION =
  'Bars up are digits +1 and bars down −1; the integer, in hex, is their weighted sum. One value has many forms, and may be negative or above p until it is read out.';

function RegistersView({ view, controls }: { view: ViewProps; controls: ReactNode }): ReactNode {
  const { parameters, operation } = view.configuration;
  const { bits, curve } = shapeOf(parameters);
  const rows =
    operation.id === 'kp'
      ? Object.entries(POINT_REGISTERS).map(([name, register]) => [name, `u_registers.${register}`])
      : Object.entries(FIELD_SIGNALS);
  const toolbar = (
    <>
      <Spacer />
      {controls}
      <OriginBadge origin="simulated" />
    </>
  );
  return (
    <Picture title="Signed digits" toolbar={toolbar} caption={CAPTION}>
      {({ width, height }) => {
        const pitch = Math.max(NUMBER_ROW.withResidue, Math.min(80, height / rows.length));
        return (
          <svg width={width} height={pitch * rows.length} data-unit="storage">
            {rows.map(([name, signal], row) => (
              <NumberRow
                key={name}
                name={name}
                signal={signal}
                digits={readDigits(view.frame, signal, bits)}
                prime={curve.field.modulus}
                x={0}
                y={row * pitch}
                width={width}
              />
            ))}
          </svg>
        );
      }}
    </Picture>
  );
}

export default function DigitsPanel(view: ViewProps): ReactNode {
  const [chosen, choose] = useLinkState('digits');
  if (['mul', 'div'].includes(view.configuration.operation.id)) {
    return <RegistersView view={view} controls={null} />;
  }
  const mode = chosen === 'registers' ? chosen : 'sum';
  const controls = (
    <Segmented label="What to show" options={MODES} value={mode} onChange={choose} />
  );
  const View = mode === 'sum' ? SumView : RegistersView;
  return <View view={view} controls={controls} />;
}
