/** The scalar as bits and as τ-NAF digits, with the processor that takes each. */
import { Fragment, type ReactNode } from 'react';
import { indices, progressOf, remainingSignal, type Architecture, type Task } from '#cores/fap';
import { Legend, Picture } from '#draw';
import { ignoreInterruption } from '#engine';
import { trackWork, type ViewProps } from '#state';
import { RichText, Spacer } from '#ui';
import { DigitGrid, type Cell } from './DigitGrid';
import styles from './Fap.module.css';
import { describeShare, findValue, startCycle, useShares } from './use-shares';

const [SMALL_CELL, LARGE_CELL] = [13, 17];
const MOST_LARGE_CELLS = 200;

function Swatch({ processor, progress }: Pick<Cell, 'processor' | 'progress'>): ReactNode {
  return (
    <g className={styles.task} data-processor={processor} data-progress={progress}>
      <rect x={2} width={12} height={12} rx={3} />
    </g>
  );
}

const PROGRESS_KEYS = {
  'To do': <Swatch processor={0} progress="waiting" />,
  Now: <Swatch processor={0} progress="working" />,
  Done: <Swatch processor={0} progress="done" />,
};

function explanation({ koblitz, split, window }: Architecture): string {
  if (split === 'cyclic') {
    return 'The processors take the non-zero digits of the τ-adic non-adjacent form (τ-NAF) in turn, so their loads differ by one addition at most.';
  }
  if (split === 'window') {
    return koblitz
      ? `Each processor takes ${window} positions of the τ-adic non-adjacent form (τ-NAF), and the fullest window sets the time.`
      : `Processor j takes ${window} bits and the point 2^{${window}j}·P, which the host has precomputed for a fixed base.`;
  }
  return koblitz
    ? 'In the τ-adic non-adjacent form (τ-NAF), + adds P and − subtracts it. A zero only rotates the coordinates, and two digits in three are zero.'
    : 'The ladder takes one step for every bit, zero or one, so its time does not depend on the key.';
}

export default function ScalarPanel(props: ViewProps): ReactNode {
  const { configuration, run, frame, seek } = props;
  const { fap, shares } = useShares(props);
  if (!shares) return null;

  function goTo({ processor, rank }: Task): void {
    const search = findValue(run, remainingSignal(fap, processor), rank, startCycle(run), 1);
    trackWork(search).then((cycle) => cycle !== null && seek(cycle), ignoreInterruption);
  }

  /** A place stays blank until the converter has reached the next non-zero digit. */
  function cellsOf(tasks: readonly Task[]): Cell[] {
    const length = Math.max(fap.bits, ...tasks.map(({ position }) => position + 1));
    const arrived = tasks.filter((task) => progressOf(fap, frame, task));
    const whole = arrived.length === tasks.length;
    const known = whole ? length : Math.max(0, ...arrived.map(({ position }) => position));
    const cells: Cell[] = indices(length).map((position) => ({
      text: position < known ? '0' : '·',
    }));
    for (const task of arrived) {
      cells[task.position] = {
        text: fap.koblitz ? (task.value > 0 ? '+' : '−') : String(task.value),
        processor: task.processor,
        progress: progressOf(fap, frame, task),
        onPick: () => goTo(task),
      };
    }
    return cells;
  }

  const scalars = configuration.inputs.k;
  const isSplit = fap.split !== 'none';
  const loads = shares
    .slice(0, isSplit ? undefined : scalars.length)
    .map((tasks, processor) => [
      shares.length > 1
        ? `Processor ${processor}: ${tasks.length}`
        : describeShare(fap, tasks.length),
      <Swatch processor={processor} progress="waiting" key={processor} />,
    ]);

  return (
    <Picture
      title="The scalar"
      toolbar={
        <>
          <Legend keys={Object.fromEntries(loads)} />
          <Spacer />
          <Legend keys={PROGRESS_KEYS} />
        </>
      }
      caption={
        <RichText
          text={`${explanation(fap)} Click a coloured ${fap.koblitz ? 'digit' : 'bit'} to go there.`}
        />
      }
    >
      {({ width }) =>
        scalars.map((k, index) => {
          const name = scalars.length > 1 ? `Processor ${index}’s k` : 'k';
          const bits = indices(fap.bits).map((bit) => ({ text: String((k >> BigInt(bit)) & 1n) }));
          return (
            <Fragment key={index}>
              {fap.koblitz && (
                <DigitGrid
                  title={`${name} in binary`}
                  cells={bits}
                  base="2"
                  cell={SMALL_CELL}
                  width={width}
                  showOwners={false}
                />
              )}
              <DigitGrid
                title={`${name} ${fap.koblitz ? 'as a τ-NAF' : 'in binary'}${isSplit ? ', with each processor below' : ''}`}
                cells={cellsOf(isSplit ? shares.flat() : shares[index])}
                base={fap.koblitz ? 'τ' : '2'}
                cell={scalars.length * fap.bits > MOST_LARGE_CELLS ? SMALL_CELL : LARGE_CELL}
                width={width}
                showOwners={isSplit}
              />
            </Fragment>
          );
        })
      }
    </Picture>
  );
}
