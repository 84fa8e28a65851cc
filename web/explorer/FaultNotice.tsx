/** Where a wrong run first went wrong. */
import type { ReactNode } from 'react';
import { baseName, type Fault } from '#design';
import { patchLink, seek, useSession } from '#state';
import { Button, formatCount, Notice, RichText } from '#ui';
import styles from './FaultNotice.module.css';

/** The digits that differ from those of the other value stand out. */
function Digits({ value, other }: { value: string; other: string }): ReactNode {
  const runs: { text: string; differs: boolean }[] = [];
  [...value].forEach((digit, index) => {
    const differs = digit !== other[index + other.length - value.length];
    if (runs.at(-1)?.differs === differs) runs.at(-1)!.text += digit;
    else runs.push({ text: digit, differs });
  });
  return runs.map(({ text, differs }, index) => (differs ? <mark key={index}>{text}</mark> : text));
}

export default function FaultNotice({ fault }: { fault: Fault }): ReactNode {
  const { cycle, cause, source, unit, operation, operands = [], expected, actual } = fault;
  const isThere = useSession((session) => session.cycle === cycle);
  function showLine(): void {
    patchLink({ panel: 'source', file: source!.file });
    seek(cycle);
  }
  return (
    <Notice tone="bad">
      <div className={styles.fault} data-testid="fault">
        <p>
          <b>Wrong in cycle {formatCount(cycle)}.</b> <RichText text={cause} />
        </p>
        <div className={styles.place}>
          {operation && (
            <p>
              <RichText text={operation} />
              {unit && `, on the ${unit}`}
            </p>
          )}
          {source && (
            <Button onClick={showLine}>
              {baseName(source.file)}:{source.line}
            </Button>
          )}
          {!isThere && <Button onClick={() => seek(cycle)}>Go to that cycle</Button>}
        </div>
        {expected && actual && (
          <dl className={styles.values}>
            {operation && operands.length > 0 && (
              <>
                <dt>{operands.length > 1 ? 'Operands' : 'Operand'}</dt>
                <dd>
                  {operands.map((operand, index) => (
                    <p key={index}>{operand}</p>
                  ))}
                </dd>
              </>
            )}
            <dt>Expected</dt>
            <dd>{expected}</dd>
            <dt>Actual</dt>
            <dd>
              <Digits value={actual} other={expected} />
            </dd>
          </dl>
        )}
      </div>
    </Notice>
  );
}
