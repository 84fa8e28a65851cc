import { CircleHelp, Dices, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isByHand, type Configuration } from '#design';
import { Workbench } from '#pages/workbench';
import { edit, openSettings } from '#state';
import { IconButton } from '#ui';
import styles from './controls.module.css';
import { InputControls } from './InputControls';
import { ParameterControls } from './ParameterControls';
import { PresetControl } from './PresetControl';
import { randomInputs } from './random-inputs';
import { ShowHelp } from './Row';

export function Controls({ configuration }: { configuration: Configuration }): ReactNode {
  const [showHelp, setShowHelp] = useState(false);
  const { core, parameters, operation, inputs } = configuration;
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
        {core.presets && <PresetControl configuration={configuration} />}
        <ParameterControls configuration={configuration} />
      </section>
      <section className={styles.section}>
        <div className={styles.heading}>
          <h2 className="eyebrow">Inputs</h2>
          {!isByHand(operation) && (
            <IconButton
              icon={Dices}
              label="Random inputs"
              onClick={() => edit(randomInputs(operation.inputs, inputs.k.length))}
            />
          )}
          <IconButton
            icon={RotateCcw}
            label="Default inputs"
            onClick={() => openSettings({ ...parameters, op: operation.id })}
          />
        </div>
        <InputControls configuration={configuration} />
        <Workbench configuration={configuration} />
      </section>
    </ShowHelp>
  );
}
