import { useMemo, type ReactNode } from 'react';
import { presetsOf, tryParameters, type Configuration, type Preset } from '#design';
import { openSettings } from '#state';
import { Row } from './Row';

/** Of the presets with this hardware, the one with this operation. */
function matchingPreset({
  core,
  parameters,
  design,
  operation,
}: Configuration): Preset | undefined {
  const hardware = JSON.stringify(parameters);
  const candidates = presetsOf(core).filter(
    ({ settings }) => JSON.stringify(tryParameters(core.parameters, settings)) === hardware,
  );
  const sameOperation = ({ settings }: Preset): boolean =>
    (settings.op ?? design.operations[0].id) === operation.id;
  return candidates.find(sameOperation);
}

export function PresetControl({ configuration }: { configuration: Configuration }): ReactNode {
  const presets = presetsOf(configuration.core);
  const current = useMemo(() => matchingPreset(configuration), [configuration]);
  return (
    <Row name="preset" label="Preset">
      {(control) => (
        <select
          {...control}
          value={current?.id ?? ''}
          title={current?.label}
          onChange={({ target }) =>
            openSettings(presets.find(({ id }) => id === target.value)!.settings)
          }
        >
          {!current && <option value="">Your own</option>}
          {presets.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Row>
  );
}
