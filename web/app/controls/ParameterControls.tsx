import type { ReactNode } from 'react';
import type { Configuration } from '../../../wasm/cores/configuration';
import type { ParameterSpec } from '../../../wasm/cores/parameters';
import { displayName } from '../../../wasm/math/curves';
import { edit } from '../../state/editing';
import { useSession } from '../../state/session';
import { IntegerControl } from './IntegerControl';
import { Row } from './Row';

export function optionsOf(spec: ParameterSpec): { value: string; label: string }[] {
  if (spec.kind === 'integer') return [];
  if (spec.kind === 'choice') {
    return spec.choices.map(({ value, label }) => ({ value: String(value), label }));
  }
  return spec.curves.map((curve) => ({
    value: curve.name,
    label: curve.nistName
      ? `${displayName(curve)} · ${curve.name}`
      : `${curve.name} · ${curve.field.bits} bits`,
  }));
}

interface ParameterControlsProps {
  readonly configuration: Configuration;
  /** Offers only these parameters, each with only these values, as a lesson does. */
  readonly only?: Readonly<Record<string, readonly string[]>>;
  /** What choosing from a list does. */
  onChoose?(change: Record<string, string>): void;
}

/** One control for each parameter of the core's schema. */
export function ParameterControls({ configuration, only, onChoose = edit }: ParameterControlsProps): ReactNode {
  const { core, parameters } = configuration;
  const typed = useSession((session) => session.typed);
  const specs = core.parameters.filter((spec) =>
    only ? spec.name in only : (spec.matters?.(parameters) ?? true),
  );
  return specs.map((spec) => {
    const { name } = spec;
    const value = typed[name] ?? String(parameters[name]);
    const known = optionsOf(spec);
    const values = only?.[name] ?? known.map((option) => option.value);
    return (
      <Row key={`${core.id} ${name}`} name={name} label={spec.label} help={spec.help}>
        {(control) =>
          spec.kind === 'integer' && !only ? (
            <IntegerControl
              name={name}
              range={spec.range(parameters)}
              value={value}
              control={control}
            />
          ) : (
            <select {...control} value={value} onChange={(e) => onChoose({ [name]: e.target.value })}>
              {[...new Set([...values, value])].map((one) => (
                <option key={one} value={one}>
                  {known.find((option) => option.value === one)?.label ?? one}
                </option>
              ))}
            </select>
          )
        }
      </Row>
    );
  });
}
