/** The inputs of a module that does no known operation, as they are in the cursor's cycle. */
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { writePins, type Inputs, type InputSpec, type PinSetting } from '#design';
import { writeNumber } from '#input';
import { edit, patchLink, useEntry, useSession } from '#state';
import { IconButton } from '#ui';
import styles from './controls.module.css';
import { Row } from './Row';

interface PinControlsProps {
  readonly spec: InputSpec & { kind: 'pins' };
  readonly inputs: Inputs;
}

function Entry({
  value,
  commit,
  ...rest
}: {
  value: string;
  commit(text: string): void;
}): ReactNode {
  return (
    <input
      type="text"
      className={styles.hex}
      spellCheck={false}
      autoComplete="off"
      {...rest}
      {...useEntry(value, commit)}
    />
  );
}

export default function PinControls({ spec, inputs }: PinControlsProps): ReactNode {
  const { pins, cycles } = inputs;
  const cycle = useSession((session) => session.cycle);
  const change = (changes: Record<string, string>): void => {
    edit(changes);
    // A run of another length would carry the cursor elsewhere.
    patchLink({ cycle: String(Math.min(cycle, Number(changes.cycles) || cycle)) });
  };
  const without = (port: string): PinSetting[] =>
    pins.filter((each) => each.port !== port || each.cycle !== cycle);
  // As text, so that the link's own reader gives any refusal.
  const set = (port: string, text: string): void =>
    change({
      pins: `${writePins(without(port))};${cycle}:${port}=${text.replace(/\s/g, '') || 0}`,
      cycles: String(cycles),
    });

  return (
    <>
      <p className={styles.help}>
        A value holds from cycle <b>{cycle}</b> until its next change. Move the cursor to set
        another cycle.
      </p>
      {spec.ports.map(({ name, width, resting }) => {
        const setting = pins.findLast((each) => each.port === name && each.cycle <= cycle);
        const value = setting?.value ?? resting;
        return (
          <Row key={name} name={`pin-${name}`} label={name}>
            {(control) => (
              <div className={styles.pin}>
                {width === 1 ? (
                  <input
                    type="checkbox"
                    {...control}
                    checked={value === 1n}
                    onChange={({ target }) => set(name, target.checked ? '1' : '0')}
                  />
                ) : (
                  <Entry
                    key={cycle}
                    {...control}
                    value={writeNumber(value)}
                    commit={(text) => set(name, text)}
                  />
                )}
                {setting?.cycle === cycle && (
                  <IconButton
                    icon={X}
                    label={`Undo the change of ${name} in this cycle`}
                    onClick={() =>
                      change({ pins: writePins(without(name)), cycles: String(cycles) })
                    }
                  />
                )}
              </div>
            )}
          </Row>
        );
      })}
      <Row name="cycles" label="Cycles">
        {(control) => (
          <Entry {...control} value={String(cycles)} commit={(text) => change({ cycles: text })} />
        )}
      </Row>
    </>
  );
}
