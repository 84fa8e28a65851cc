/** One field for each input. An empty one takes the default, which is the same for every core. */
import { useId, type ReactNode } from 'react';
import { inputSettings, settingNames } from '#design';
import { SecretNotice } from '#pages/workbench';
import { disclose, linkedSettings, patchLink, typedOver, useEntry } from '#state';
import { configureWith, type ComparedInputs } from './compared-inputs';
import styles from './Page.module.css';
import type { Space } from './space';

interface InputFieldProps {
  readonly name: string;
  /** As the link holds it. */
  readonly value: string;
  readonly fallback: string;
  readonly refusal: string | undefined;
  onChange(value: string): void;
}

function InputField({ name, value, fallback, refusal, onChange }: InputFieldProps): ReactNode {
  const id = useId();
  const entry = useEntry(disclose(value), (text) => onChange(typedOver(value, text)));
  return (
    <>
      <div className={styles.field}>
        <label htmlFor={id}>{name} (hex)</label>
        <input
          id={id}
          placeholder={fallback}
          spellCheck={false}
          autoComplete="off"
          aria-invalid={refusal !== undefined}
          aria-describedby={refusal && `${id}-refusal`}
          {...entry}
        />
      </div>
      {refusal && (
        <p id={`${id}-refusal`} className={styles.refusal}>
          {refusal}
        </p>
      )}
    </>
  );
}

export function InputFields({
  space,
  refusal,
  accepted,
}: ComparedInputs & { space: Space }): ReactNode {
  const { chosen, sources, query } = space;
  const { operation, inputs: defaults } = configureWith(chosen, {}, sources);
  const running =
    accepted && !refusal ? linkedSettings(configureWith(chosen, accepted, sources)) : {};
  const specs = operation.inputs.filter(({ kind }) => kind !== 'program' && kind !== 'entropy');
  return (
    <>
      {specs.flatMap((spec) => {
        const fallbacks = Object.entries(inputSettings([spec], defaults));
        // A link may spell an input otherwise, as `k-dec` or `point`. An edit replaces that spelling.
        const spellings = settingNames(spec);
        const isGiven = spellings.some((name) => name in query);
        const values = Object.fromEntries(
          fallbacks.map(([name]) => [
            name,
            query[name] ?? String((isGiven && running[name]) || ''),
          ]),
        );
        const change = (edited: Record<string, string>): void =>
          patchLink({
            ...Object.fromEntries(spellings.map((name) => [name, edited[name] || undefined])),
            cycle: undefined,
          });
        return fallbacks.map(([name, fallback]) => (
          <InputField
            key={name}
            {...{ name, fallback }}
            value={values[name]}
            refusal={refusal?.field === name ? refusal.message : undefined}
            onChange={(value) => change({ ...values, [name]: value })}
          />
        ));
      })}
      <SecretNotice settings={query} />
    </>
  );
}
