import { Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { basesOf, partialProducts, segmentSteps, stepsOfOrder } from '#lib';
import { Button, Notice, useSize } from '#ui';
import { Staircase } from '../segments/Staircase';
import { count, detourOf } from '../segments/wording';
import styles from './Puzzle.module.css';
import { allowedAfter, place, type Rules } from './rules';

interface Score {
  readonly cycles: number;
  readonly optimum: number;
}

export interface SchedulePuzzleProps {
  /** 2 to 8. */
  readonly segments: number;
  /** 3 or 4. */
  readonly patterns: number;
  /** The products placed so far. An order that breaks the rules counts as none. */
  readonly order: readonly number[] | undefined;
  onOrder(order: number[]): void;
}

const ROW_HEIGHT = 20;
/** The last product is added one cycle after the accumulators hold its operands. */
const FINAL_CYCLES = 1;

function verdictOf({ cycles, optimum }: Score): string {
  return cycles === optimum
    ? `Your order takes ${cycles} cycles. No order is faster.`
    : `Your order takes ${cycles} cycles, and the best takes ${optimum}. Undo back to a stall, and try another way.`;
}

interface BoardProps extends Pick<SchedulePuzzleProps, 'onOrder'> {
  readonly rules: Rules;
  readonly order: readonly number[];
}

function Board({ rules, order, onOrder }: BoardProps): ReactNode {
  const { segments, patterns } = rules;
  const products = partialProducts(segments);
  const best = segmentSteps(segments, patterns);
  const optimum = best.length + FINAL_CYCLES;
  const [refused, setRefused] = useState<number | null>(null);
  const [showsBest, setShowsBest] = useState(false);
  const [measured, { width }] = useSize();

  const steps = stepsOfOrder(segments, place(rules, order) ?? []);
  const allowed = useMemo(() => allowedAfter(rules, order), [rules, order]);
  const complete = order.length === products.length;
  const cycles = steps.length + FINAL_CYCLES;

  function change(next: number[]): void {
    onOrder(next);
    setRefused(null);
    setShowsBest(false);
  }

  function message(): string {
    const choices = allowed.map((product) => products[product].label).join(' or ');
    if (refused !== null) {
      return order.includes(refused)
        ? `${products[refused].label} is in your order already. Undo to take it back.`
        : `${products[refused].label} has to wait: the result register shifts one way, a segment at a time. Choose ${choices}.`;
    }
    if (showsBest) return `This is one of the best orders. It takes ${optimum} cycles.`;
    if (complete) return verdictOf({ cycles, optimum });
    if (order.length === 0) return `Start at the highest offset, with ${choices}.`;
    const last = products[order[order.length - 1]].label;
    if (!steps.at(-2)?.stall) return `${last} takes one cycle. Next: ${choices}.`;
    const detour = detourOf({ segments, products, steps }, steps.length - 2);
    return `Getting from ${detour.from} to ${last} takes ${detour.cycles} cycles. Next: ${choices}.`;
  }

  const solved = complete && cycles === optimum && refused === null;
  const bases = Array.from({ length: 2 * segments - 2 }, (_, index) => 2 * segments - 3 - index);
  const shown = showsBest ? best : steps;
  return (
    <section className={styles.puzzle} aria-label="Schedule puzzle">
      <div className={styles.choices}>
        <p>
          Put the {products.length} partial products in order, from the highest offset down. In one
          cycle the accumulators can load one segment, add one or drop one. A larger change stalls
          the multiplier.
          {patterns === 4 &&
            ' With the fourth pattern, a product marked ↓ may wait for the next offset.'}
        </p>
        <div className={styles.pool}>
          {bases.map((base) => (
            <div key={base} role="group" aria-label={`Offset ${base}`} className={styles.offset}>
              <span aria-hidden>Offset {base}</span>
              {products.map(
                (product, index) =>
                  product.offsets[0] === base && (
                    <button
                      key={product.label}
                      type="button"
                      aria-label={`Product ${product.label}`}
                      aria-pressed={order.includes(index)}
                      data-allowed={allowed.includes(index)}
                      onClick={() =>
                        allowed.includes(index) ? change([...order, index]) : setRefused(index)
                      }
                    >
                      {product.label}
                      {basesOf(product, patterns).length > 1 && ' ↓'}
                    </button>
                  ),
              )}
            </div>
          ))}
        </div>

        <p data-testid="puzzle-tally">
          {count(shown.filter(({ stall }) => !stall).length, 'product')} +{' '}
          {count(shown.filter(({ stall }) => stall).length, 'stall')} + the last addition ={' '}
          <strong>{count(shown.length + FINAL_CYCLES, 'cycle')}</strong>
        </p>
        <div className={styles.actions}>
          <Button icon={Undo2} onClick={() => change(order.slice(0, -1))}>
            Undo
          </Button>
          <Button icon={RotateCcw} onClick={() => change([])}>
            Start again
          </Button>
          <Button
            icon={Lightbulb}
            aria-pressed={showsBest}
            onClick={() => {
              setShowsBest(!showsBest);
              setRefused(null);
            }}
          >
            Show the best
          </Button>
        </div>
        <Notice tone={solved ? 'good' : refused !== null ? 'warning' : 'info'}>{message()}</Notice>
      </div>
      <div ref={measured} className={styles.picture}>
        {width > 0 && (
          <Staircase
            plan={{ segments, products, steps: shown }}
            heading={['Offset in the product', 'Offset']}
            order="execution"
            width={width}
            rowHeight={ROW_HEIGHT}
            leastRows={best.length}
            inFlight={complete || showsBest || steps.length === 0 ? [] : [steps.length - 1]}
          />
        )}
      </div>
    </section>
  );
}

/** The student orders the partial products, and is scored against the order that the RTL uses. */
export default function SchedulePuzzle({
  segments,
  patterns,
  order,
  onOrder,
}: SchedulePuzzleProps): ReactNode {
  const rules = useMemo(() => ({ segments, patterns }), [segments, patterns]);
  if (!Number.isInteger(segments) || segments < 2 || segments > 8 || ![3, 4].includes(patterns)) {
    return (
      <Notice tone="bad">
        The puzzle takes 2 to 8 segments and 3 or 4 patterns, not {segments} and {patterns}.
      </Notice>
    );
  }
  const legal = order && place(rules, order) ? order : [];
  return <Board key={`${segments} ${patterns}`} rules={rules} order={legal} onOrder={onOrder} />;
}
