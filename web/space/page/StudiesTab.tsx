/** One parameter at a time: of the chosen design, or in a study that a core brings. */
import { useCallback, type ReactNode } from 'react';
import { valuesOf, type Core, type ParameterSpec, type Study } from '#design';
import {
  designKey,
  freeParameters,
  linesOf,
  matters,
  problemIn,
  problemParameter,
  type DesignPoint,
} from '#space';
import { patchLink } from '#state';
import { Notice, Placeholder, RichText, Spacer } from '#ui';
import { ChartCard } from '../chart/ChartCard';
import { choicesOf } from '../data/designs';
import { estimateAll, useGradual } from '../data/estimates';
import { coreName } from '../data/wording';
import { ChosenControls, ProblemControls } from './DesignControls';
import { Section, Select } from './fields';
import styles from './Page.module.css';
import { paperChart } from './paper-scene';
import { useStable } from './population';
import type { Space } from './space';
import { studyChart, sweptOf } from './study-scene';
import { SynthesiseButton } from './SynthesiseButton';

const SWEPT_METRICS = [
  'lut6',
  'flipFlops',
  'totalCycles',
  'delayNs',
  'timeUs',
  'areaTime',
] as const;

function sweepOf({ core, parameters, op }: DesignPoint, spec: ParameterSpec): Study {
  const numbers = (): number[] =>
    [...valuesOf(spec, parameters), parameters[spec.name]].map(Number);
  return {
    id: spec.name,
    title: `${coreName(core)}: ${spec.label}`,
    description: `${spec.help} The other parameters stay as chosen.`,
    settings: { ...problemIn(core, parameters), ...choicesOf(core, parameters), op },
    parameter: spec.name,
    values: spec.kind === 'integer' ? [...new Set(numbers())].sort((a, b) => a - b) : undefined,
    lines: [{ label: coreName(core), settings: {} }],
    charts: SWEPT_METRICS.map((y) => ({ y })),
  };
}

function StudyCharts({
  space,
  core,
  study,
}: {
  space: Space;
  core: Core;
  study: Study;
}): ReactNode {
  const { sources, chosen } = space;
  const lines = useStable(JSON.stringify([core.id, study]), () => linesOf(core, study));
  const { points, done, error } = useGradual(
    useCallback(
      function* () {
        for (const { designs, op } of lines) yield* estimateAll(core, designs, op, sources);
      },
      [core, lines, sources],
    ),
  );
  const ready = new Set(points.map(({ key }) => key));
  const estimated = lines.map((line) => {
    const designs = line.designs.filter((parameters) => ready.has(designKey(core, parameters)));
    return { ...line, points: [...estimateAll(core, designs, line.op, sources)] };
  });
  const charts = [
    ...study.charts.map((chart) => studyChart(chart, estimated, space.measured, chosen.key)),
    ...(study.paperCharts ?? []).map((chart) => paperChart(chart, sweptOf(estimated))),
  ];
  return (
    <div className={`${styles.card} ${styles.main}`}>
      <div className={styles.row}>
        <h2 className={styles.title}>
          <RichText text={study.title} />
        </h2>
        <Spacer />
        <SynthesiseButton space={space} points={points} label="Synthesise these designs" />
      </div>
      <p className={styles.description}>
        <RichText text={study.description} />
      </p>
      {error && <Notice tone="bad">{error}</Notice>}
      {done && points.length === 0 && <Placeholder>No design in this sweep is valid.</Placeholder>}
      <div className={styles.charts} data-count={charts.length}>
        {charts.map((chart) => (
          <ChartCard key={chart.title} {...chart} />
        ))}
      </div>
    </div>
  );
}

export function StudiesTab({ space }: { space: Space }): ReactNode {
  const { chosen, literature, query } = space;
  const studies = [...literature].flatMap(([core, { studies: own }]) =>
    own.map((study) => ({ core, study, key: `${core.id}.${study.id}` })),
  );
  const named = studies.find(({ key }) => key === query.study);
  const sweepable = [...freeParameters(chosen.core), problemParameter(chosen.core)].filter((spec) =>
    matters(spec, chosen.parameters),
  );
  const swept = sweepable.find(({ name }) => name === query.sweep) ?? sweepable[0];

  return (
    <div className={styles.studies}>
      <div className={`${styles.card} ${styles.sidebar}`}>
        <Section title="Sweep">
          <Select
            label="Study"
            value={named?.key ?? ''}
            options={[
              { value: '', label: 'The chosen design' },
              ...studies.map(({ key, core, study }) => ({
                value: key,
                label: `${coreName(core)}: ${study.title}`,
              })),
            ]}
            onChange={(study) => patchLink({ study: study || undefined })}
          />
          {!named && (
            <>
              <Select
                label="Parameter"
                value={swept.name}
                options={sweepable.map(({ name, label }) => ({ value: name, label }))}
                onChange={(sweep) => patchLink({ sweep })}
              />
              <ProblemControls space={space} />
            </>
          )}
        </Section>
        {!named && <ChosenControls space={space} />}
        <Section title="Studies">
          <ul className={styles.list}>
            {studies.map(({ key, core, study }) => (
              <li key={key}>
                <button
                  type="button"
                  aria-current={key === named?.key}
                  onClick={() => patchLink({ study: key })}
                >
                  <b>{coreName(core)}</b>
                  {study.title}
                </button>
              </li>
            ))}
          </ul>
        </Section>
      </div>
      <StudyCharts
        space={space}
        core={named?.core ?? chosen.core}
        study={named?.study ?? sweepOf(chosen, swept)}
      />
    </div>
  );
}
