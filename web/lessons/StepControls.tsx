import type { ReactNode } from 'react';
import { radixOf, type Step } from '#lessons';
import { NumberField, ParameterControls } from '#pages/explorer';
import { linkedSettings, openSettings, pick, useSession } from '#state';
import styles from './Lesson.module.css';

export function hasControls({ choices, inputs }: Step): boolean {
  return Object.keys(choices).length + inputs.length > 0;
}

/** Only what the step invites the reader to change. Every combination of it is shipped. */
export function StepControls({ step }: { step: Step }): ReactNode {
  const configuration = useSession((session) => session.configuration);
  const typed = useSession((session) => session.typed);
  const isOwn =
    configuration &&
    (step.task?.workpiece ? configuration.core.own : configuration.core.id === step.setup.core);
  if (!isOwn) return null;
  const settings = linkedSettings(configuration);
  const { choices, inputs } = step;

  function choose(change: Record<string, string>): void {
    const keeps = (name: string): boolean =>
      inputs.includes(name) || choices[name]?.includes(String(settings[name]));
    openSettings({ ...step.setup.settings, ...pick(settings, keeps), ...change });
  }

  return (
    <div className={styles.controls}>
      <ParameterControls configuration={configuration} only={choices} onChoose={choose} />
      {inputs
        .filter((name) => name !== 'program')
        .map((name) => (
          <NumberField
            key={name}
            name={name}
            initialRadix={radixOf(step)}
            text={typed[name] ?? String(settings[name] ?? '')}
          />
        ))}
    </div>
  );
}
