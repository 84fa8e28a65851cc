/** The parts that the layouts arrange. Each reads the session, so only it renders on a step. */
import { lazy, useContext, type ComponentType, type ReactNode } from 'react';
import { Boundary } from '#draw';
import { useFrame } from '#engine';
import { Editor } from '#pages/editor';
import { CostPanel } from '#pages/space';
import {
  currentRun,
  seek,
  selectParameters,
  useLinkState,
  useSession,
  useVeil,
  type Panel,
  type Shown,
  type ViewProps,
} from '#state';
import { Placeholder, RichText, Tabs } from '#ui';
import { Waveforms } from '#views';
import { PROGRAM_PANEL } from './controls/InputControls';
import styles from './Explorer.module.css';
import { Guidance } from './guidance';
import { useIsEditing, useSketchId } from './use-editing';
import { useTallest } from './use-tallest';

const PROGRAM: Panel = {
  id: PROGRAM_PANEL,
  label: 'Program',
  Component: lazy(() => import('./controls/ProgramEditor')),
};

/** Stands for the tab of a design that has no run yet. */
const SOURCE: Panel = { id: 'source', label: 'Source', Component: () => null };

function useViewProps(shown: Shown | null): ViewProps | null {
  const cycle = useSession((session) => session.cycle);
  const frame = useFrame(shown?.run ?? null, cycle);
  return shown && frame && { ...shown, frame, cycle, seek };
}

function View({ shown, of: Component }: { shown: Shown; of: ComponentType<ViewProps> }): ReactNode {
  const props = useViewProps(shown);
  return <Boundary resetOn={shown}>{props && <Component {...props} />}</Boundary>;
}

function EditorView({ id, shown }: { id: string; shown: Shown | null }): ReactNode {
  const view = useViewProps(shown);
  return (
    <Boundary resetOn={shown}>
      <Editor id={id} view={view} />
    </Boundary>
  );
}

function NoRun(): ReactNode {
  const waiting = useSession((session) => session.activity !== null);
  return <Placeholder>{!waiting && 'There is no run to show yet.'}</Placeholder>;
}

function Hidden({ what }: { what: string }): ReactNode {
  return <Placeholder>This step hides {what}.</Placeholder>;
}

export function WaveformsPane(): ReactNode {
  const shown = useSession((session) => session.shown);
  if (shown?.veil.hidden.includes('waveforms')) return <Hidden what="the waveforms" />;
  return (
    <section className={styles.pane} aria-label="Waveforms" data-pane="waveforms">
      {shown ? <View shown={shown} of={Waveforms} /> : <NoRun />}
    </section>
  );
}

export function CostPane(): ReactNode {
  const configuration = useSession((session) => session.draft ?? session.configuration);
  const sources = useSession((session) => session.sources);
  const settled = useSession((session) => session.draft === null);
  const run = useSession((session) => currentRun(session)?.run ?? null);
  const isHidden = useVeil(({ hidden }) => hidden.includes('cost'));
  if (isHidden) return <Hidden what="the costs" />;
  return (
    <section className={styles.pane} aria-label="Costs" data-pane="cost">
      <Boundary resetOn={configuration}>
        {configuration && (
          <CostPanel
            configuration={configuration}
            sources={sources}
            run={settled ? run : null}
            settled={settled}
            select={selectParameters}
          />
        )}
      </Boundary>
    </section>
  );
}

const COST: Panel = { id: 'cost', label: 'Costs', Component: CostPane };

function Sentence({ instruments, frame }: ViewProps): ReactNode {
  return (
    <p data-testid="narration">
      <b>Cycle {frame.cycle}</b> <RichText text={instruments.narrate(frame)} />
    </p>
  );
}

export function Narration(): ReactNode {
  const shown = useSession((session) => session.shown);
  // A screen reader speaks each sentence while stepping, but could not keep up with playback.
  const live = useSession((session) => (session.playing ? 'off' : 'polite'));
  // The box holds any sentence whole, and the picture above must not jump with each one.
  const box = useTallest(shown);
  const isEditing = useIsEditing();
  const isHidden = shown?.veil.hidden.includes('narration');
  return (
    <div
      className={styles.narration}
      hidden={isEditing || isHidden}
      role="group"
      aria-label="This cycle"
      aria-live={live}
      aria-atomic
    >
      <div ref={box} className={styles.sentence}>
        {shown && !isHidden && <View shown={shown} of={Sentence} />}
      </div>
    </div>
  );
}

interface StagePaneProps {
  /** Adds the costs as a tab, where they have no column of their own. */
  readonly withCost?: boolean;
  /** Shows this panel without the tabs. */
  readonly only?: string;
}

export function StagePane({ withCost = false, only }: StagePaneProps): ReactNode {
  const shown = useSession((session) => session.shown);
  const [chosen, choose] = useLinkState('panel');
  const { extraPanels } = useContext(Guidance);
  const sketchId = useSketchId();
  if (!shown && !sketchId)
    return <div className={styles.pane}>{withCost ? <CostPane /> : <NoRun />}</div>;
  const programmable = shown?.configuration.operation.inputs.some(({ kind }) => kind === 'program');
  const panels = shown
    ? [
        ...shown.panels,
        ...extraPanels,
        ...(programmable ? [PROGRAM] : []),
        ...(withCost ? [COST] : []),
      ].filter(
        ({ id }) => !shown.veil.hidden.includes(id) && (shown.veil.panels?.includes(id) ?? true),
      )
    : [SOURCE];
  const panel = panels.find(({ id }) => id === (only ?? chosen)) ?? panels[0];
  if (shown && only && panel?.id !== only) {
    const known = [...panels.map(({ id }) => id), 'waveforms', 'cost'].join(', ');
    return (
      <Placeholder>
        This design has no view “{only}”. Choose from {known}.
      </Placeholder>
    );
  }
  if (!panel) return <Hidden what="every view" />;
  return (
    <>
      {!only && (
        <Tabs label="Views" options={panels} value={panel.id} onChange={choose} panelId="stage" />
      )}
      <div
        id="stage"
        role={only ? 'region' : 'tabpanel'}
        aria-label={panel.label}
        className={styles.pane}
        data-pane="stage"
        data-panel={panel.id}
      >
        {sketchId && panel.id === SOURCE.id ? (
          <EditorView id={sketchId} shown={shown} />
        ) : (
          shown && <View key={panel.id} shown={shown} of={panel.Component} />
        )}
      </div>
    </>
  );
}
