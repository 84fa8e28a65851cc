import type { ComponentType, ReactNode } from 'react';
import { useLinkKey } from '#draw';
import { variableInputs } from '#leakage';
import { useLinkState, type ViewProps } from '#state';
import { Placeholder, Segmented, useMediaQuery } from '#ui';
import { Correlation } from './experiments/Correlation';
import { ReadOneTrace } from './experiments/ReadOneTrace';
import { TTest } from './experiments/TTest';
import { stepsOfBits } from './key-steps';
import type { PowerProps } from './power-props';
import { RunPower } from './RunPower';

interface Mode {
  readonly id: string;
  readonly label: string;
  readonly Component: ComponentType<PowerProps>;
  suits(view: ViewProps): boolean;
}

const MODES: readonly Mode[] = [
  { id: 'run', label: 'This run', Component: RunPower, suits: () => true },
  {
    id: 'read',
    label: 'Read one trace',
    Component: ReadOneTrace,
    suits: ({ run, configuration }) =>
      configuration.inputs.k.length === 1 && stepsOfBits(run.phases).length > 0,
  },
  {
    id: 't-test',
    label: 'Fixed against random',
    Component: TTest,
    suits: ({ configuration }) => variableInputs(configuration.operation).length > 0,
  },
  {
    id: 'correlation',
    label: 'Correlation',
    Component: Correlation,
    suits: ({ configuration: { design, operation } }) =>
      Boolean(design.keyModel) && operation.id === 'kp',
  },
];

/** The power model of the run on screen, and experiments on many runs of its design. */
export default function PowerPanel(view: ViewProps): ReactNode {
  const [linked, setLinked] = useLinkState(useLinkKey('power'));
  const isNarrow = useMediaQuery('(max-width: 520px)');
  if (view.run.registers.length === 0)
    return <Placeholder>This design has no flip-flop, so there is nothing to count.</Placeholder>;
  const offered = MODES.filter(({ suits }) => suits(view));
  const { id, Component } = offered.find((mode) => mode.id === linked) ?? offered[0];
  const choose = (next: string): void => setLinked(next === 'run' ? undefined : next);
  const modes = isNarrow ? (
    <select aria-label="Experiment" value={id} onChange={({ target }) => choose(target.value)}>
      {offered.map((mode) => (
        <option key={mode.id} value={mode.id}>
          {mode.label}
        </option>
      ))}
    </select>
  ) : (
    <Segmented label="Experiment" options={offered} value={id} onChange={choose} />
  );
  return <Component view={view} modes={offered.length > 1 && modes} />;
}
