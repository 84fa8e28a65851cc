import type { ReactNode } from 'react';
import type { Parameters } from '#design';
import { edit, useEntry, useSession } from '#state';
import styles from './controls.module.css';
import { NumberField } from './NumberField';
import { Row } from './Row';

/** The field polynomial and the constants of y² + xy = x³ + ax² + b. */
export function CustomCurveControls({ parameters }: { parameters: Parameters }): ReactNode {
  const typed = useSession((session) => session.typed);
  const textOf = (name: string): string => typed[name] ?? String(parameters[name]);
  const polynomial = useEntry(textOf('poly'), (poly) => edit({ poly }));
  return (
    <>
      <Row
        name="poly"
        label="Polynomial"
        aside="exponents"
        help="An irreducible trinomial or pentanomial of degree 4 to 571: 113,9,0 or x^113+x^9+1."
        stacked
      >
        {(control) => (
          <textarea
            className={styles.hex}
            rows={1}
            spellCheck={false}
            {...control}
            {...polynomial}
          />
        )}
      </Row>
      <NumberField name="curve-a" text={textOf('curve-a')} />
      <NumberField name="curve-b" text={textOf('curve-b')} />
    </>
  );
}
