import { CircleHelp, Dices, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Configuration } from '../../../wasm/cores/configuration';
import { CUSTOM_CURVE_NAMES } from '../../../wasm/input/custom-curve';
import { edit, openSettings } from '../../state/editing';
import { useSession } from '../../state/session';
import { IconButton, Notice } from '../../ui';
import { Workbench } from '../../workbench/Workbench';
import styles from './controls.module.css';
import { InputControls } from './InputControls';
import { ParameterControls } from './ParameterControls';
import { PresetControl } from './PresetControl';
import { randomInputs } from './random-inputs';
import { ShowHelp } from './Row';

/** A refusal that names no control of its own. */
function StrayRefusal({ configuration }: { configuration: Configuration }): ReactNode {
  const refusal = useSession((session) => session.refusal);
  const { core, parameters } = configuration;
  const placed = [
    ...core.parameters.filter((spec) => spec.matters?.(parameters) ?? true).map(({ name }) => name),
    ...('poly' in parameters ? CUSTOM_CURVE_NAMES : []),
    ...['op', 'a', 'b', 'k', 'x', 'y', 'program'],
  ];
  if (!refusal || placed.includes(refusal.field ?? '')) return null;
  return <Notice tone="bad">{refusal.message}</Notice>;
}

export function Controls({ configuration }: { configuration: Configuration }): ReactNode {
  const [showHelp, setShowHelp] = useState(false);
  const { parameters, operation, inputs } = configuration;
  return (
    <ShowHelp value={showHelp}>
      <section className={styles.section}>
        <div className={styles.heading}>
          <h2 className="eyebrow">Hardware</h2>
          <IconButton
            icon={CircleHelp}
            label="Explain the parameters"
            aria-pressed={showHelp}
            onClick={() => setShowHelp(!showHelp)}
          />
        </div>
        <PresetControl configuration={configuration} />
        <ParameterControls configuration={configuration} />
      </section>
      <section className={styles.section}>
        <div className={styles.heading}>
          <h2 className="eyebrow">Inputs</h2>
          <IconButton
            icon={Dices}
            label="Random inputs"
            onClick={() => edit(randomInputs(operation.inputs, inputs.k.length))}
          />
          <IconButton
            icon={RotateCcw}
            label="Default inputs"
            onClick={() => openSettings({ ...parameters, op: operation.id })}
          />
        </div>
        <InputControls configuration={configuration} />
        <StrayRefusal configuration={configuration} />
        <Workbench configuration={configuration} />
      </section>
    </ShowHelp>
  );
}
