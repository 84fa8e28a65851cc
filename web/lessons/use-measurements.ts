/** The figures of a step come from runs of its own, so they hold while the reader wanders off. */
import { useCallback, useEffect, useState } from 'react';
import { DEFAULT_DEVICE } from '#design';
import { connect, fetchModel, leakingCyclesOf, requestFor, startRun, trialsOf } from '#engine';
import {
  matchesIn,
  PLACEHOLDER,
  proseOf,
  StepMeasurer,
  type Bench,
  type Condition,
  type Step,
} from '#lessons';
import type { Sources } from '#sim';
import type { Readings } from '#lessons/markdown';
import { useAsync } from './use-async';

/** Aborting the signal cancels what is under way, and frees the runs that have finished. */
export function pageBench(sources: Sources, signal: AbortSignal): Bench {
  return {
    sources,
    async run(configuration) {
      const model = await fetchModel(configuration, sources, { signal });
      const request = { ...requestFor(configuration), model };
      const run = await startRun(request, { signal });
      if (signal.aborted) run.dispose();
      signal.addEventListener('abort', () => run.dispose());
      return run;
    },
    synthesis: async ({ core, parameters }) =>
      (await connect()).synthesis(core.id, parameters, { signal }),
    routing: async ({ core, parameters }) =>
      (await connect()).routing(core.id, parameters, DEFAULT_DEVICE, { signal }),
    trials: (configuration, count) => trialsOf(configuration, count, signal),
    leakingCycles: (configuration) => leakingCyclesOf(configuration, signal),
  };
}

export interface Measurements {
  readonly measurer: StepMeasurer | null;
  /** They arrive one by one: a synthesis can take far longer than a run. */
  readonly readings: Readings;
  /** Undefined until every figure and claim has been measured. */
  readonly falseClaims?: readonly Condition[];
  readonly error?: unknown;
  retry(): void;
}

const NO_READINGS: Readings = new Map();

export function useMeasurements(step: Step, sources: Sources): Measurements {
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<{ step: Step; measurer: StepMeasurer; readings: Readings }>();
  useEffect(() => {
    const controller = new AbortController();
    const measurer = new StepMeasurer(step, pageBench(sources, controller.signal));
    setState({ step, measurer, readings: NO_READINGS });
    return () => controller.abort();
  }, [step, sources, attempt]);
  const { measurer = null, readings = NO_READINGS } = state?.step === step ? state : {};

  const measureAll = useCallback(async () => {
    const quoted = proseOf(step).flatMap((prose) => matchesIn(prose, PLACEHOLDER));
    const figures = quoted.map(async ({ found, place }) => {
      const reading = await measurer!.read(found, place);
      setState((now) =>
        now?.measurer === measurer
          ? { ...now, readings: new Map(now.readings).set(found, reading) }
          : now,
      );
    });
    const claims = step.claims.map(({ expression, place }) =>
      measurer!.evaluate(expression, place),
    );
    const [holds] = await Promise.all([Promise.all(claims), ...figures]);
    return step.claims.filter((_, index) => !holds[index]);
  }, [step, measurer]);
  const { value: falseClaims, error } = useAsync(measurer && measureAll);
  return { measurer, readings, falseClaims, error, retry: () => setAttempt(attempt + 1) };
}
