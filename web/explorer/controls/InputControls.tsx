import { Plus, X } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { inputName, type Configuration, type InputSpec } from '#design';
import { Boundary } from '#draw';
import { SecretNotice } from '#pages/workbench';
import {
  disclose,
  edit,
  linkedSettings,
  patchLink,
  pick,
  retype,
  scalarField,
  useSession,
} from '#state';
import { Button, IconButton, Notice } from '#ui';
import styles from './controls.module.css';
import { NumberField } from './NumberField';
import { Row } from './Row';

export const PROGRAM_PANEL = 'program';

const PinControls = lazy(() => import('./PinControls'));

function Scalars({ text, maxCount }: { text: string; maxCount: number }): ReactNode {
  if (maxCount === 1) return <NumberField name="k" text={text} />;
  const scalars = disclose(text).split(',');
  const commit = (list: string[]): void => retype('k', list.join());
  return (
    <>
      {scalars.map((scalar, index) => (
        <NumberField
          key={index}
          name={scalarField(index)}
          text={scalar}
          commit={(typed) => commit(scalars.with(index, typed))}
          action={
            scalars.length > 1 ? (
              <IconButton
                icon={X}
                label={`Remove number ${index + 1}`}
                onClick={() => commit(scalars.toSpliced(index, 1))}
              />
            ) : undefined
          }
        />
      ))}
      {scalars.length < maxCount && (
        <Button icon={Plus} onClick={() => commit([...scalars, scalars[scalars.length - 1]])}>
          Add a scalar
        </Button>
      )}
    </>
  );
}

function Program({
  spec,
  text,
}: {
  spec: InputSpec & { kind: 'program' };
  text: string;
}): ReactNode {
  const example = spec.examples.find((candidate) => candidate.text === text);
  return (
    <Row name="example" label="Program">
      {(control) => (
        <div className={styles.pair}>
          <select
            {...control}
            value={example?.id ?? ''}
            onChange={({ target }) =>
              edit({ program: spec.examples.find(({ id }) => id === target.value)!.text })
            }
          >
            {!example && <option value="">Your own</option>}
            {spec.examples.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
          <Button onClick={() => patchLink({ panel: PROGRAM_PANEL, tab: undefined })}>Edit</Button>
        </div>
      )}
    </Row>
  );
}

export function InputControls({ configuration }: { configuration: Configuration }): ReactNode {
  const { design, operation, inputs, warnings } = configuration;
  const typed = useSession((session) => session.typed);
  const linked = linkedSettings(configuration);
  const settings = { ...linked, ...pick(typed, (name) => name in linked) };
  const textOf = (name: string): string => String(settings[name] ?? '');

  function fieldsOf(spec: InputSpec): ReactNode {
    switch (spec.kind) {
      case 'operand':
        return <NumberField name={spec.name} text={textOf(spec.name)} />;
      case 'scalar':
        return <Scalars text={textOf('k')} maxCount={spec.maxCount} />;
      case 'point':
        return ['x', 'y'].map((name) => <NumberField key={name} name={name} text={textOf(name)} />);
      case 'signature':
        return ['hash', 'r', 's'].map((name) => (
          <NumberField key={name} name={name} text={textOf(name)} isBytes={name === 'hash'} />
        ));
      case 'bytes':
        return <NumberField name={spec.name} text={textOf(spec.name)} isBytes />;
      case 'entropy':
        return <NumberField name="entropy" text={textOf('entropy')} />;
      case 'pins':
        return (
          <Boundary>
            <PinControls spec={spec} inputs={inputs} />
          </Boundary>
        );
      case 'program':
        return <Program spec={spec} text={typed.program ?? inputs.program} />;
    }
  }

  return (
    <>
      <Row name="op" label="Operation" stacked>
        {(control) => (
          <select {...control} value={operation.id} onChange={(e) => edit({ op: e.target.value })}>
            {design.operations.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        )}
      </Row>
      {operation.inputs.map((spec) => (
        <div key={inputName(spec)} className={styles.group}>
          {fieldsOf(spec)}
        </div>
      ))}
      <SecretNotice settings={settings} onReveal={edit} />
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </>
  );
}
