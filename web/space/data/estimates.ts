/** Estimates for the page: remembered, and worked out between frames when there are many. */
import { useEffect, useMemo, useRef, useState } from 'react';
import { perObject } from '#base';
import type { Core, Parameters } from '#design';
import type { Sources } from '#sim';
import { createEstimator, type DesignPoint } from '#space';
import { messageOf, useBusy } from '#state';

export const estimatorFor = perObject(createEstimator);

export function* estimateAll(
  core: Core,
  designs: Iterable<Parameters>,
  op: string | undefined,
  sources: Sources,
): Generator<DesignPoint> {
  const estimate = estimatorFor(sources);
  for (const parameters of designs) {
    const point = estimate(core, parameters, op);
    if (point) yield point;
  }
}

const FIRST_SLICE_MS = 4;
const SLICE_MS = 10;
/** Until then the earlier answer stays, which is calmer than a half-filled chart. */
const SHOW_PROGRESS_MS = 300;

export interface Gradual {
  readonly points: readonly DesignPoint[];
  readonly done: boolean;
  readonly error?: string;
}

/** Collects distinct designs, a slice of time at a go. */
class Collector {
  private readonly found = new Map<string, DesignPoint>();
  private error?: string;
  done = false;

  constructor(private readonly source: Iterator<DesignPoint>) {}

  work(milliseconds: number): this {
    const deadline = performance.now() + milliseconds;
    try {
      while (!this.done && performance.now() < deadline) {
        const next = this.source.next();
        if (next.done) this.done = true;
        else this.found.set(next.value.key, next.value);
      }
    } catch (error) {
      // An edited microprogram, for one, can make a schedule impossible.
      [this.done, this.error] = [true, messageOf(error)];
    }
    return this;
  }

  snapshot(): Gradual {
    return { points: [...this.found.values()], done: this.done, error: this.error };
  }
}

/** @param generate must keep its identity until its answer changes. */
export function useGradual(generate: () => Iterator<DesignPoint>): Gradual {
  const { collector, first } = useMemo(() => {
    const started = new Collector(generate()).work(FIRST_SLICE_MS);
    return { collector: started, first: started.snapshot() };
  }, [generate]);
  const [progress, setProgress] = useState<{ collector: Collector; result: Gradual }>();

  useEffect(() => {
    if (first.done) return;
    let shownAt = performance.now();
    // Unlike a timer, a message is not held back for 4 ms between slices.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      collector.work(SLICE_MS);
      if (collector.done || performance.now() - shownAt > SHOW_PROGRESS_MS) {
        shownAt = performance.now();
        setProgress({ collector, result: collector.snapshot() });
      }
      if (!collector.done) port2.postMessage(null);
    };
    port2.postMessage(null);
    return () => {
      port1.onmessage = null;
      port1.close();
    };
  }, [collector, first]);

  const own = first.done ? first : progress?.collector === collector ? progress.result : undefined;
  const earlier = useRef(first);
  useEffect(() => {
    if (own) earlier.current = own;
  }, [own]);
  const done = own?.done ?? false;
  useBusy(!done);
  return { ...(own ?? earlier.current), done };
}
