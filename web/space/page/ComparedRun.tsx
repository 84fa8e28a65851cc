/** One of the two runs of a comparison: simulated in its own worker, and drawn by a shared view. */
import { useEffect, useState, type ReactNode } from 'react';
import { ownInstruments, withDerivedInstruments, type Settings } from '#design';
import { Boundary, KeyPrefix } from '#draw';
import { fetchModel, NeedsToolsError, requestFor, startRun, useFrame } from '#engine';
import { ToolsOffer } from '#pages/workbench';
import type { Sources } from '#sim';
import type { DesignPoint } from '#space';
import { ExportSubject, messageOf, useBusy, NO_VEIL, type Shown } from '#state';
import { formatCount, Notice, OriginBadge, Placeholder, Spacer } from '#ui';
import { panelsFor } from '#views';
import { explorerLink } from '../data/designs';
import { coreName, corePurpose, parameterWords } from '../data/wording';
import { configureWith } from './compared-inputs';
import { Stale } from './fields';
import styles from './Page.module.css';

export interface Simulation {
  readonly shown?: Shown;
  readonly error?: string;
  readonly needsTools?: boolean;
}

/** A slider that is still moving should start no build. */
const QUIET_MS = 250;

async function simulate(
  point: DesignPoint,
  inputs: Settings,
  sources: Sources,
  signal: AbortSignal,
): Promise<Shown> {
  const configuration = configureWith(point, inputs, sources);
  const own = ownInstruments(configuration);
  const panels = await panelsFor(configuration, own);
  const model = await fetchModel(configuration, sources, { signal });
  const request = { ...requestFor(configuration), model };
  const run = await startRun(request, { signal });
  return {
    veil: NO_VEIL,
    configuration,
    sources,
    instruments: withDerivedInstruments(own, run),
    panels,
    run,
  };
}

/** Empty while the run is on its way. */
export function useSimulation(point: DesignPoint, inputs: Settings, sources: Sources): Simulation {
  const [simulation, setSimulation] = useState<Simulation>({});
  useEffect(() => {
    const abort = new AbortController();
    let shown: Shown | undefined;
    const timer = setTimeout(async () => {
      try {
        shown = await simulate(point, inputs, sources, abort.signal);
        if (abort.signal.aborted) shown.run.dispose();
        else setSimulation({ shown });
      } catch (error) {
        if (!abort.signal.aborted)
          setSimulation({ error: messageOf(error), needsTools: error instanceof NeedsToolsError });
      }
    }, QUIET_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
      setSimulation({});
      // The view lets go of the run in the render that the line above has queued.
      setTimeout(() => shown?.run.dispose());
    };
  }, [point, inputs, sources]);
  useBusy(!simulation.shown && !simulation.error);
  return simulation;
}

interface CursorProps {
  readonly panelId: string | undefined;
  /** Shared by both runs. The shorter one stays at its end. */
  readonly cycle: number;
  seek(cycle: number): void;
}

function RunView({ shown, panelId, cycle, seek }: CursorProps & { shown: Shown }): ReactNode {
  const own = Math.min(cycle, shown.run.totalCycles);
  const frame = useFrame(shown.run, own);
  const { Component } = shown.panels.find(({ id }) => id === panelId) ?? shown.panels[0];
  return frame && <Component {...shown} frame={frame} cycle={own} seek={seek} />;
}

interface ComparedRunProps extends CursorProps {
  readonly role: string;
  readonly point: DesignPoint;
  readonly inputs: Settings;
  readonly stale: boolean;
  readonly simulation: Simulation;
}

export function ComparedRun({
  role,
  point,
  inputs,
  stale,
  simulation,
  ...cursor
}: ComparedRunProps): ReactNode {
  const { shown, error, needsTools } = simulation;
  const name = `${coreName(point.core)}: ${parameterWords(point, false)}`;
  return (
    <section className={styles.schedule} aria-label={`Run of the ${role.toLowerCase()} design`}>
      <div className={styles.row}>
        <h2>{role}</h2>
        <a href={explorerLink(point, inputs)}>{name}</a>
        <Spacer />
        {stale && <Stale />}
        {shown && (
          <>
            {formatCount(shown.run.totalCycles)} total cycles
            {shown.run.report.matchesReference === false && ', wrong result'}
            <OriginBadge origin="simulated" />
          </>
        )}
      </div>
      {needsTools ? (
        <Boundary quiet>
          <ToolsOffer>{error}</ToolsOffer>
        </Boundary>
      ) : (
        error && <Notice tone="warning">{error}</Notice>
      )}
      <div className={styles.stage}>
        <div>
          <KeyPrefix value={`${role.toLowerCase()}-`}>
            <ExportSubject
              value={`${role}, ${corePurpose(point.core)}, ${parameterWords(point, false)}`}
            >
              <Boundary resetOn={shown}>{shown && <RunView shown={shown} {...cursor} />}</Boundary>
            </ExportSubject>
          </KeyPrefix>
          {!shown && !error && <Placeholder>Building and running…</Placeholder>}
        </div>
      </div>
    </section>
  );
}
