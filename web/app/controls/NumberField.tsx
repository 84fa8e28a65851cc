import { useState, type ReactNode } from 'react';
import { edit } from '../../state/editing';
import styles from './controls.module.css';
import { Row } from './Row';
import { useEntry } from './use-entry';

/** The prefix makes a Verilog literal of what is typed, so the radix is never guessed. */
const RADIXES = {
  hex: { base: 16, prefix: '' },
  decimal: { base: 10, prefix: "'d" },
  binary: { base: 2, prefix: "'b" },
};
type Radix = keyof typeof RADIXES;

const INPUT_LABELS: Readonly<Record<string, string>> = {
  a: 'Operand a',
  b: 'Operand b',
  k: 'Scalar k',
  x: 'Point x',
  y: 'Point y',
  'curve-a': 'Curve constant a',
  'curve-b': 'Curve constant b',
};

interface NumberFieldProps {
  readonly name: string;
  readonly label?: string;
  /** Plain hex, or a text that was refused. */
  readonly text: string;
  readonly action?: ReactNode;
  commit?(text: string): void;
}

function inRadix(text: string, radix: Radix): string {
  const { base, prefix } = RADIXES[radix];
  if (radix === 'hex') return text;
  if (text.startsWith(prefix)) return text.slice(prefix.length);
  return /^[\da-f]+$/.test(text) ? BigInt(`0x${text}`).toString(base) : text;
}

export function NumberField({
  name,
  label = INPUT_LABELS[name],
  text,
  action,
  commit,
}: NumberFieldProps): ReactNode {
  const [radix, setRadix] = useState<Radix>('hex');
  const apply = commit ?? ((value: string) => edit({ [name]: value }));
  const entry = useEntry(inRadix(text, radix), (typed) =>
    apply(typed && RADIXES[radix].prefix + (radix === 'binary' ? typed.replace(/^0b/, '') : typed)),
  );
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
    <Row name={name} label={label} aside={aside} stacked>
      {(control) => (
        <textarea
          className={styles.hex}
          rows={entry.value.length > 32 ? 2 : 1}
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
