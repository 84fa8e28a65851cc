import type { ReactNode } from 'react';
import type { SegmentProbe } from '#design';
import { RichText } from '#ui';
import styles from './Segments.module.css';
import { factorsOf, productName } from './wording';

const LINE_HEIGHT = 20;

export function formulaHeight({ products }: SegmentProbe): number {
  return (products.length + 1) * LINE_HEIGHT;
}

/** The whole product written out, which is short enough only for a few segments. */
export function Formula({
  probe,
  current,
}: {
  probe: SegmentProbe;
  current: number | null;
}): ReactNode {
  const power = (offset: number): string => (offset === 0 ? '1' : `x^{${offset * probe.width}}`);
  return (
    <div className={styles.formula} style={{ lineHeight: `${LINE_HEIGHT}px` }}>
      {probe.products.map((product, index) => {
        const powers = product.offsets.toReversed().map(power).join(' ⊕ ');
        const term = `${productName(product)}·${product.offsets.length > 1 ? `(${powers})` : powers}`;
        const cells = [
          index === 0 ? 'A·B =' : '⊕',
          term,
          `${productName(product)} = ${factorsOf(product)}`,
        ];
        return (
          <div
            key={index}
            data-current={current !== null && probe.steps[current].product === index}
          >
            {cells.map((text) => (
              <span key={text}>
                <RichText text={text} />
              </span>
            ))}
          </div>
        );
      })}
    </div>
  );
}
