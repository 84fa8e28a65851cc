/** The chosen design against the pinned one, with both runs on the same inputs and one cursor. */
import { Pin } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import type { Settings } from '#design';
import { freeParameters, type DesignPoint } from '#space';
import { openingCycle, patchLink } from '#state';
import { Button, formatCount, Notice } from '#ui';
import { onEqualTerms } from '../data/measured';
import { choiceOf } from '../data/pin';
import { coreName } from '../data/wording';
import { useComparedInputs } from './compared-inputs';
import { ComparedRun, useSimulation } from './ComparedRun';
import { ChosenControls, ParameterControls, ProblemControls } from './DesignControls';
import { Differences } from './Differences';
import { Section, Select } from './fields';
import { InputFields } from './InputFields';
import styles from './Page.module.css';
import { pinChoice, rivalsOf, type Space } from './space';
import { SynthesiseButton } from './SynthesiseButton';

const PREFERRED_PANEL = 'schedule';

interface RunsProps {
  readonly space: Space;
  readonly pinned: DesignPoint;
  readonly inputs: Settings;
  /** Other inputs have been given since, and refused. */
  readonly stale: boolean;
}

function Runs({ space, pinned, inputs, stale }: RunsProps): ReactNode {
  const { chosen, query, sources } = space;
  const runs = [
    { role: 'Pinned', point: pinned, simulation: useSimulation(pinned, inputs, sources) },
    { role: 'Chosen', point: chosen, simulation: useSimulation(chosen, inputs, sources) },
  ];
  const shown = runs.flatMap(({ simulation }) => simulation.shown ?? []);
  const last = Math.max(0, ...shown.map(({ run }) => run.totalCycles));
  const opening = shown.length > 0 ? Math.min(...shown.map(({ run }) => openingCycle(run))) : 0;
  const cycle = Math.min(last, /^\d+$/.test(query.cycle ?? '') ? Number(query.cycle) : opening);
  const seek = (to: number): void => patchLink({ cycle: String(Math.max(0, Math.round(to))) });
  const common = (shown[0]?.panels ?? []).filter(({ id }) =>
    shown.every(({ panels }) => panels.some((panel) => panel.id === id)),
  );
  const panel =
    [query.panel, PREFERRED_PANEL]
      .map((id) => common.find((each) => each.id === id))
      .find(Boolean) ?? common.at(0);

  return (
    <>
      <div className={styles.tools}>
        {panel && (
          <Select
            label="View"
            value={panel.id}
            options={common.map(({ id, label }) => ({ value: id, label }))}
            onChange={(id) => patchLink({ panel: id })}
          />
        )}
        <span className={styles.slider}>
          <input
            type="range"
            aria-label="Cycle of both runs"
            max={last}
            value={cycle}
            onChange={({ target }) => seek(target.valueAsNumber)}
          />
          Cycle <b>{formatCount(cycle)}</b>
        </span>
      </div>
      {runs.map((run) => (
        <ComparedRun
          key={run.role}
          {...run}
          {...{ inputs, stale, cycle, seek }}
          panelId={panel?.id}
        />
      ))}
    </>
  );
}

export default function CompareTab({ space }: { space: Space }): ReactNode {
  const { chosen, pinned, query, measured } = space;
  const pin = (point: DesignPoint): void => pinChoice(query, choiceOf(point));
  const rivals = rivalsOf(space);
  const { refusal, accepted } = useComparedInputs(space);
  // Arriving without a pin pins the chosen design, so that the first change shows a difference.
  useLayoutEffect(() => {
    if (query.pin === undefined) pin(chosen);
  });

  return (
    <div className={styles.compare}>
      <div className={`${styles.card} ${styles.sidebar}`}>
        <ChosenControls space={space} />
        <Section title="Pinned design">
          {pinned && (
            <>
              <Select
                label="Core"
                value={pinned.core.id}
                options={rivals.map(({ core }) => ({ value: core.id, label: coreName(core) }))}
                onChange={(id) => pin(rivals.find(({ core }) => core.id === id) ?? pinned)}
              />
              <ParameterControls
                space={space}
                point={pinned}
                specs={freeParameters(pinned.core)}
                onChange={pin}
              />
            </>
          )}
          <Button icon={Pin} disabled={pinned === chosen} onClick={() => pin(chosen)}>
            Pin the chosen design
          </Button>
        </Section>
        <Section title="Problem, for both">
          <ProblemControls space={space} />
          <InputFields {...{ space, refusal, accepted }} />
        </Section>
      </div>
      {pinned ? (
        <>
          <div className={`${styles.card} ${styles.sidebar}`}>
            <Differences pair={onEqualTerms(measured, pinned, chosen)} />
            <SynthesiseButton space={space} points={[pinned, chosen]} label="Synthesise both" />
          </div>
          <div className={`${styles.card} ${styles.main}`}>
            {refusal && (
              <Notice tone="bad">
                {refusal.message}{' '}
                {accepted ? 'The runs below are of the last good inputs.' : 'Nothing was run.'}
              </Notice>
            )}
            {accepted && <Runs {...{ space, pinned }} inputs={accepted} stale={Boolean(refusal)} />}
          </div>
        </>
      ) : (
        <div>
          <Notice tone="info">
            The pinned design cannot do this operation on this field. Pin another.
          </Notice>
        </div>
      )}
    </div>
  );
}
