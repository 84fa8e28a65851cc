import { useState, type ReactNode } from 'react';
import { disclose, retype, useEntry } from '#state';
import styles from './controls.module.css';
import { labelOf } from './labels';
import { Row } from './Row';

/** The prefix makes a Verilog literal of what is typed, so the radix is never guessed. */
const RADIXES = {
  hex: { base: 16, prefix: '' },
  decimal: { base: 10, prefix: "'d" },
  binary: { base: 2, prefix: "'b" },
};
type Radix = keyof typeof RADIXES;

interface NumberFieldProps {
  readonly name: string;
  /** Plain hex, a text that was refused, or the placeholder of either. */
  readonly text: string;
  readonly initialRadix?: Radix;
  /** A string of bytes, which has no other radix than hex. */
  readonly isBytes?: boolean;
  readonly action?: ReactNode;
  commit?(text: string): void;
}

function inRadix(text: string, radix: Radix): string {
  const { base, prefix } = RADIXES[radix];
  if (radix === 'hex') return text;
  if (text.startsWith(prefix)) return text.replaceAll(prefix, '');
  return /^[\da-f]+$/.test(text) ? BigInt(`0x${text}`).toString(base) : text;
}

/** Each number of a list gets the prefix, or all but the first would be read as hex. */
function withPrefix(list: string, radix: Radix): string {
  const literal = (text: string): string =>
    text && RADIXES[radix].prefix + (radix === 'binary' ? text.replace(/^\s*0b/, '') : text);
  return list.split(',').map(literal).join();
}

export function NumberField({
  name,
  text,
  initialRadix = 'hex',
  isBytes = false,
  action,
  commit = (value) => retype(name, value),
}: NumberFieldProps): ReactNode {
  const [radix, setRadix] = useState(initialRadix);
  const shown = inRadix(disclose(text), radix);
  const entry = useEntry(shown, (typed) => commit(withPrefix(typed, radix)));
  // Not the label's words: a search for the field by its label must find only the field.
  const aside = (
    <>
      <select
        className={styles.radix}
        aria-label={`Radix of ${name}`}
        value={radix}
        onChange={({ target }) => setRadix(target.value as Radix)}
      >
        {Object.keys(RADIXES).map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
      {action}
    </>
  );
  return (
    <Row
      name={name}
      label={labelOf(name)}
      aside={isBytes ? <span className={styles.radix}>bytes, in hex</span> : aside}
      stacked
    >
      {(control) => (
        <textarea
          className={styles.hex}
          rows={entry.value.length > 32 ? 2 : 1}
          // An emptied field runs its default, and shows it.
          placeholder={shown}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          {...control}
          {...entry}
        />
      )}
    </Row>
  );
}
