import { line, max, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { Label } from '#draw';
import { formatCount, type Size } from '#ui';
import type { Attack } from './correlate';
import styles from './Experiments.module.css';

const [LEFT, TOP, BOTTOM] = [44, 26, 32];

interface GuessesProps extends Size {
  readonly attack: Attack;
  readonly steps: number;
  /** For each step so far. Null where the key is hidden, or above its top bit in a blinded scalar. */
  readonly marks: readonly (boolean | null)[];
}

/** A bar for each bit: up if a 1 explains the traces better, down if a 0 does. */
export function Guesses({ attack, steps, marks, width, height }: GuessesProps): ReactNode {
  const leads = attack.guesses.map(({ bit, correlations: [zero, one] }) =>
    bit ? Math.abs(one - zero) : -Math.abs(one - zero),
  );
  const reach = Math.max(0.5, ...leads.map(Math.abs));
  const x = scaleLinear([0, steps], [LEFT, width - 8]);
  const y = scaleLinear([-reach, reach], [height - BOTTOM, TOP]);
  const pitch = x(1) - x(0);
  return (
    <svg {...{ width, height }} role="img" aria-label="The guess for each key bit">
      <Label
        x={0}
        y={8}
        text={['The better guess, and its lead in correlation', 'The better guess']}
        room={width}
        strong
      />
      {[0.4, -0.4].map((tick) => (
        <g key={tick}>
          <path className={styles.grid} d={`M${LEFT},${y(tick)}H${x(steps)}`} />
          <Label x={LEFT - 6} y={y(tick)} text="0.4" anchor="end" muted />
          <Label x={0} y={y(tick / 2)} text={tick > 0 ? 'It is 1' : 'It is 0'} />
        </g>
      ))}
      {leads.map((lead, step) => (
        <rect
          key={step}
          className={styles.guess}
          data-right={marks[step] ?? undefined}
          x={x(step)}
          y={lead > 0 ? Math.min(y(lead), y(0) - 2) : y(0)}
          width={Math.max(0.8 * pitch, pitch - 2)}
          height={Math.max(Math.abs(y(lead) - y(0)), 2)}
        />
      ))}
      <path className={styles.axis} d={`M${LEFT},${y(0)}H${x(steps)}`} />
      <Label x={LEFT} y={height - 20} text={`Bit ${steps - 1}`} muted />
      <Label x={x(steps)} y={height - 20} text="Bit 0" anchor="end" muted />
      {marks.some((mark) => mark !== null) &&
        ['right', 'wrong'].map((word, place) => (
          <g key={word} transform={`translate(${x(steps / 2) + 56 * (place - 1)},${height - 20})`}>
            <rect className={styles.guess} data-right={place === 0} y={-4} width={8} height={8} />
            <Label x={12} y={0} text={word} muted />
          </g>
        ))}
    </svg>
  );
}

/** @param isRight whether every guess so far is right. Otherwise no number of these traces is enough. */
export function TracesNeeded(props: Size & { attack: Attack; isRight: boolean }): ReactNode {
  const { attack, isRight, width, height } = props;
  const { needed, count } = attack;
  const enough = needed.flatMap(({ noise, traces }) =>
    isRight && traces !== null ? { noise, traces } : [],
  );
  const x = scaleLinear([0, max(needed, ({ noise }) => noise)! || 1], [LEFT, width - 14]);
  const y = scaleLinear([0, count], [height - BOTTOM, TOP + 18]);
  const curve = line<(typeof enough)[number]>(
    ({ noise }) => x(noise),
    ({ traces }) => y(traces),
  );
  const said = enough.map(({ noise, traces }) => `${traces} at noise ${noise}`).join(', ');
  return (
    <svg {...{ width, height }} role="img" aria-label={`Traces needed: ${said || 'more'}`}>
      <Label x={0} y={8} text="Traces needed" strong />
      {y.ticks(3).map((tick) => (
        <g key={tick}>
          <path className={styles.grid} d={`M${LEFT},${y(tick)}H${width - 14}`} />
          <Label x={LEFT - 6} y={y(tick)} text={formatCount(tick)} anchor="end" muted />
        </g>
      ))}
      {x.ticks(4).map((tick) => (
        <Label key={tick} x={x(tick)} y={height - 20} text={`${tick}`} anchor="middle" muted />
      ))}
      <Label
        x={(LEFT + width) / 2}
        y={height - 7}
        text="Noise σ, in toggles"
        anchor="middle"
        muted
      />
      <path className={styles.curve} d={curve(enough) ?? ''} />
      {needed.map(({ noise }) => {
        const traces = enough.find((each) => each.noise === noise)?.traces;
        return traces === undefined ? (
          <path key={noise} className={styles.beyond} d={`M${x(noise)},${TOP - 4}l4,7h-8z`} />
        ) : (
          <circle key={noise} className={styles.dot} cx={x(noise)} cy={y(traces)} r={3}>
            <title>{`${formatCount(traces)} traces at σ = ${noise}`}</title>
          </circle>
        );
      })}
      {enough.length < needed.length && (
        <Label x={LEFT - 6} y={TOP - 1} text="more" anchor="end" muted />
      )}
    </svg>
  );
}
