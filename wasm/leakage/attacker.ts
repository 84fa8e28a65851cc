/** An attacker's share of the traces. It is given their samples and their points, and never the key. */
import type { KeyModel, LoopState } from '#design';
import type { AffinePoint } from '#math';
import { isKeyStep, type Phase } from '#sim';

/** For one key bit. Each list has a number for each trace and, within that, for each of the model's stores. */
export interface Observed {
  readonly measured: Float32Array;
  /** The toggles of the stored variable, if the bit is 0 and if it is 1. */
  readonly predicted: readonly [Float32Array, Float32Array];
}

interface Row {
  readonly point: AffinePoint;
  /** Only those at the stores, step by step. */
  readonly samples: Float32Array;
  next?: readonly [LoopState, LoopState];
}

function onesIn(value: bigint): number {
  let ones = 0;
  for (const digit of value.toString(16)) ones += Number('0112122312232334'[parseInt(digit, 16)]);
  return ones;
}

export class Attacker {
  private readonly rows: Row[] = [];

  constructor(private readonly model: KeyModel) {}

  /** @param phases are the same for every key. */
  add(samples: Float32Array, point: AffinePoint, phases: readonly Phase[]): void {
    const cycles = phases
      .filter(isKeyStep)
      .flatMap(({ start }) => this.model.stores.map(({ cycle }) => start + cycle));
    this.rows.push({ point, samples: Float32Array.from(cycles, (cycle) => samples[cycle]) });
  }

  /** Steps are asked for in order, from 0. @param before the guess for the step before. */
  observe(step: number, before: 0 | 1): Observed {
    const { model, rows } = this;
    const width = model.stores.length;
    const [measured, ...predicted] = [0, 0, 0].map(() => new Float32Array(rows.length * width));
    rows.forEach((row, index) => {
      const state = step === 0 ? model.start(row.point) : row.next![before];
      const next = (row.next = model.next(state));
      measured.set(row.samples.subarray(step * width, (step + 1) * width), index * width);
      model.stores.forEach(({ name }, store) => {
        for (const bit of [0, 1])
          predicted[bit][index * width + store] = onesIn(state.get(name)! ^ next[bit].get(name)!);
      });
    });
    return { measured, predicted: [predicted[0], predicted[1]] };
  }
}
