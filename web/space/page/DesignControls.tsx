/** The controls of the problem, and of one design for it. */
import { useId, useState, type ReactNode } from 'react';
import { resolveParameters, valuesOf, type Parameters, type ParameterSpec } from '#design';
import { freeParameters, matters, problemIn, problemParameter, type DesignPoint } from '#space';
import { messageOf, patchLink } from '#state';
import { Notice, plainText } from '#ui';
import { choicesOf, spaceQuery } from '../data/designs';
import { estimatorFor } from '../data/estimates';
import { coreName, valueLabel } from '../data/wording';
import { Section, Select } from './fields';
import styles from './Page.module.css';
import { choiceChanges, readChosen, rivalsOf, type Space } from './space';

interface ControlProps {
  readonly spec: ParameterSpec;
  readonly parameters: Parameters;
  onChange(value: string): void;
}

function Control({ spec, parameters, onChange }: ControlProps): ReactNode {
  const id = useId();
  const value = String(parameters[spec.name]);
  if (spec.kind !== 'integer' || spec.isSparse) {
    const values = new Set([...valuesOf(spec, parameters).map(String), value]);
    const options = [...values].map((each) => ({ value: each, label: valueLabel(spec, each) }));
    return <Select label={spec.label} value={value} options={options} onChange={onChange} />;
  }
  const [min, max] = spec.range(parameters);
  return (
    <div className={styles.field} title={spec.help}>
      <label htmlFor={id}>{spec.label}</label>
      <span className={styles.slider}>
        <input
          id={id}
          type="range"
          {...{ min, max, value }}
          onChange={(event) => onChange(event.target.value)}
        />
        <b aria-hidden>{value}</b>
      </span>
    </div>
  );
}

interface ParameterControlsProps {
  readonly space: Space;
  readonly point: DesignPoint;
  readonly specs: readonly ParameterSpec[];
  /** Given the changed design. */
  onChange(point: DesignPoint): void;
  /** Something to put beside each control. */
  aside?(spec: ParameterSpec): ReactNode;
}

/** A change that the core refuses leaves the design as it is, and says why. */
export function ParameterControls({
  space,
  point,
  specs,
  onChange,
  aside,
}: ParameterControlsProps): ReactNode {
  const [refusal, setRefusal] = useState<{ key: string; reason: string }>();
  const { core, parameters, op } = point;

  function change(name: string, value: string): void {
    const given = { ...problemIn(core, parameters), ...choicesOf(core, parameters), [name]: value };
    try {
      const changed = estimatorFor(space.sources)(
        core,
        resolveParameters(core.parameters, given),
        op,
      );
      if (!changed) throw new Error(`That design has no operation ${op}.`);
      setRefusal(undefined);
      onChange(changed);
    } catch (error) {
      setRefusal({ key: point.key, reason: messageOf(error) });
    }
  }

  return (
    <>
      {specs.map(
        (spec) =>
          matters(spec, parameters) && (
            <div key={spec.name} className={styles.parameter}>
              <Control
                spec={spec}
                parameters={parameters}
                onChange={(value) => change(spec.name, value)}
              />
              {aside?.(spec)}
            </div>
          ),
      )}
      {refusal?.key === point.key && <Notice tone="bad">{refusal.reason}</Notice>}
    </>
  );
}

export function choose({ query }: Space, point: DesignPoint): void {
  patchLink({ ...choiceChanges(query, point.core.id, {}), ...spaceQuery(point) });
}

export function ProblemControls({ space }: { space: Space }): ReactNode {
  const { chosen, sources } = space;
  const { operations } = chosen.core.design(chosen.parameters, sources);
  return (
    <>
      <ParameterControls
        space={space}
        point={chosen}
        specs={[problemParameter(chosen.core)]}
        onChange={(point) => choose(space, point)}
      />
      <Select
        label="Operation"
        value={chosen.op}
        options={operations.map(({ id, label }) => ({ value: id, label: plainText(label) }))}
        onChange={(op) => patchLink({ ...spaceQuery(chosen), op })}
      />
    </>
  );
}

export function ChosenControls({
  space,
  aside,
}: Pick<ParameterControlsProps, 'space' | 'aside'>): ReactNode {
  const { cores, chosen, query } = space;

  /** Keeps the problem and the operation where the other core can do them. */
  function changeCore(id: string): void {
    const rival = rivalsOf(space).find(({ core }) => core.id === id);
    choose(space, rival ?? readChosen(space, { ...query, design: id }).chosen);
  }

  return (
    <Section title="Chosen design">
      <Select
        label="Core"
        value={chosen.core.id}
        options={cores.map((core) => ({ value: core.id, label: coreName(core) }))}
        onChange={changeCore}
      />
      <ParameterControls
        space={space}
        point={chosen}
        specs={freeParameters(chosen.core)}
        onChange={(point) => choose(space, point)}
        aside={aside}
      />
    </Section>
  );
}
