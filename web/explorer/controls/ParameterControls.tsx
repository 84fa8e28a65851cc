import { Fragment, type ReactNode } from 'react';
import { curveOf, type Configuration, type Parameters, type ParameterSpec } from '#design';
import { customCurveSettings } from '#input';
import { CUSTOM_CURVE, displayName } from '#math';
import { edit, useSession } from '#state';
import { CustomCurveControls } from './CustomCurveControls';
import { IntegerControl } from './IntegerControl';
import { Row } from './Row';
import { SparseControl } from './SparseControl';

export function optionsOf(spec: ParameterSpec): { value: string; label: string }[] {
  if (spec.kind === 'integer') return [];
  if (spec.kind === 'choice') {
    return spec.choices.map(({ value, label }) => ({ value: String(value), label }));
  }
  const named = spec.curves.map((curve) => ({
    value: curve.name,
    label: curve.nistName ? `${displayName(curve)} · ${curve.name}` : curve.name,
  }));
  return spec.allowsCustom ? [...named, { value: CUSTOM_CURVE, label: 'Custom…' }] : named;
}

/** A custom curve starts as a copy of the one on screen. */
function changeFor(name: string, value: string, parameters: Parameters): Record<string, string> {
  return value === CUSTOM_CURVE ? customCurveSettings(curveOf(parameters)) : { [name]: value };
}

interface ParameterControlsProps {
  readonly configuration: Configuration;
  /** Offers only these parameters, each with only these values, as a lesson does. */
  readonly only?: Readonly<Record<string, readonly string[]>>;
  /** What choosing from a list does. */
  onChoose?(change: Record<string, string>): void;
}

/** One control for each parameter of the core's schema. */
export function ParameterControls({
  configuration,
  only,
  onChoose = edit,
}: ParameterControlsProps): ReactNode {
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
      <Fragment key={`${core.id} ${name}`}>
        <Row name={name} label={spec.label} help={spec.help}>
          {(control) =>
            spec.kind === 'integer' && spec.isSparse ? (
              <SparseControl
                name={name}
                listed={spec.landmarks!(parameters)}
                value={value}
                control={control}
              />
            ) : spec.kind === 'integer' && !only ? (
              <IntegerControl
                name={name}
                range={spec.range(parameters)}
                value={value}
                control={control}
              />
            ) : (
              <select
                {...control}
                value={value}
                onChange={(e) => onChoose(changeFor(name, e.target.value, parameters))}
              >
                {[...new Set([...values, value])].map((one) => (
                  <option key={one} value={one}>
                    {known.find((option) => option.value === one)?.label ?? one}
                  </option>
                ))}
              </select>
            )
          }
        </Row>
        {parameters[name] === CUSTOM_CURVE && <CustomCurveControls parameters={parameters} />}
      </Fragment>
    );
  });
}
