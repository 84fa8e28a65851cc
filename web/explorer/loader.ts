/** Follows the link: configures, fetches the model, runs it, and shows the run. */
import { BuildError, nextTask, quote } from '#base';
import { CORES, FIRST_CORE } from '#cores';
import {
  isVerilog,
  ownInstruments,
  withDerivedInstruments,
  withOverlay,
  withOwnPaths,
  type Configuration,
  type Core,
} from '#design';
import {
  connect,
  cutRun,
  fetchModel,
  NeedsToolsError,
  openCore,
  prepareRun,
  requestFor,
  startRun,
} from '#engine';
import type { Sources } from '#sim';
import {
  beginWork,
  carriedCycle,
  coreIdOf,
  currentRun,
  DESIGN_KEY,
  draftsOf,
  EMPTY_SESSION,
  followArea,
  forgetDrafts,
  isInputName,
  isLostModule,
  LINK_VERSION,
  messageOf,
  NO_DRAFTS,
  openingCycle,
  patchLink,
  pick,
  queryFor,
  repairLink,
  replaceLink,
  settingsIn,
  showToast,
  trackWork,
  useLink,
  useSession,
  useVeil,
  type Link,
  type Problem,
  type Shown,
  type Veil,
} from '#state';
import { panelsFor } from '#views';

interface Request {
  readonly controller: AbortController;
  readonly veil: Veil;
  /** Known once the core has loaded. A link with the same key needs no new run. */
  identity?: { readonly core: Core; readonly key: string };
}

/** Only the latest request may touch the session: every earlier one has been aborted. */
let latest: Request | null = null;

function keyOf(core: Core, link: Link): string {
  return JSON.stringify([coreIdOf(link), link.query.v, settingsIn(core, link.query)]);
}

function clear(): void {
  useSession.getState().shown?.run.dispose();
  useSession.setState(EMPTY_SESSION);
}

/** Null, with the problem in the session, if the link is damaged. */
function readLink(request: Request, core: Core, sources: Sources): Configuration | null {
  const link = useLink.getState();
  const settings = settingsIn(core, link.query);
  const { configuration, faults } = repairLink(core, settings, sources);
  const messages = faults.map(({ message }) => message);
  if ((link.query.v ?? LINK_VERSION) !== LINK_VERSION) {
    messages.unshift(`It is of version ${quote(link.query.v)}, and this page reads version 1.`);
  }
  const damaged = messages.length > 0;
  const whole = { path: link.path || core.id, query: queryFor(configuration, link.query) };
  request.identity = { core, key: keyOf(core, damaged ? link : whole) };
  const typed = pick(settings, (name) => isInputName(name) && faults.some((f) => f.field === name));
  const drafts = damaged ? { ...NO_DRAFTS, typed } : draftsOf(whole.path, configuration);
  useSession.setState({ sources, configuration, ...drafts });
  if (damaged) {
    const nearest = { coreId: core.id, settings: whole.query };
    useSession.setState({ problem: { kind: 'link', message: messages.join(' '), nearest } });
    return null;
  }
  replaceLink(whole.path, whole.query);
  return configuration;
}

async function simulate(
  configuration: Configuration,
  sources: Sources,
  { veil, controller: { signal } }: Request,
): Promise<Shown> {
  const { core, design, operation } = configuration;
  const request = requestFor(configuration);
  const onBuildProgress = (message: string): void => {
    const isScheduled =
      core.own?.kind === 'variant' && !Object.keys(core.own.files).some(isVerilog);
    const scheduled = isScheduled ? operation.predictCycles?.().cycles.mean : undefined;
    if (!signal.aborted) useSession.setState({ activity: { stage: 'model', message, scheduled } });
  };
  // The download and the worker start first, and go on while this thread compiles the microcode.
  prepareRun(core.id, request);
  const [model, { own, panels }] = await Promise.all([
    fetchModel(configuration, sources, { signal, onProgress: onBuildProgress }),
    nextTask().then(async () => {
      const own = ownInstruments(configuration);
      return { own, panels: await panelsFor(configuration, own) };
    }),
  ]);
  const expected = operation.predictCycles?.().totalCycles.mean ?? 0;
  const onProgress = (cycle: number): void => {
    if (!signal.aborted) useSession.setState({ activity: { stage: 'run', cycle, expected } });
  };
  onProgress(0);
  const run = await startRun({ ...request, model }, { signal, onProgress, keepStopped: true });
  const last = await veil.lastCycle?.(run);
  const instruments = withDerivedInstruments(own, run);
  return {
    configuration,
    sources: withOverlay(sources, design.hardware()),
    instruments,
    panels,
    run: cutRun(run, last ?? Infinity),
    veil,
  };
}

/** Where a run went wrong, unless the one on screen went wrong there too and the cursor has been moved since. */
function newFaultOf({ run }: Shown): number | undefined {
  const cycleOf = ({ stop, totalCycles, report }: Shown['run']): number | undefined =>
    stop ? totalCycles : report.fault?.cycle;
  const { shown } = useSession.getState();
  const isKept = shown ? cycleOf(shown.run) === cycleOf(run) : 'cycle' in useLink.getState().query;
  return isKept ? undefined : cycleOf(run);
}

/** The cycle that the link names; else the moment that was on screen; else the heart of the run. */
function cursorFor({ run, configuration }: Shown): number {
  const { shown, cycle } = useSession.getState();
  const wanted = useLink.getState().query.cycle;
  if (wanted === undefined) {
    const sameOperation = shown?.configuration.operation.id === configuration.operation.id;
    return sameOperation ? carriedCycle(cycle, shown.run, run) : openingCycle(run);
  }
  const isNumber = /^\d+$/.test(wanted);
  if (isNumber && Number(wanted) <= run.totalCycles) return Number(wanted);
  const text = `This run has no cycle ${quote(wanted)}: it goes from 0 to ${run.totalCycles}.`;
  showToast({ tone: 'info', text });
  return isNumber ? run.totalCycles : 0;
}

async function show(next: Shown, signal: AbortSignal): Promise<void> {
  const cycle = newFaultOf(next) ?? cursorFor(next);
  try {
    // With its first frame at hand, the new run replaces the old one without a blank moment.
    await next.run.frame(cycle);
    signal.throwIfAborted();
  } catch (error) {
    next.run.dispose();
    throw error;
  }
  const previous = useSession.getState().shown;
  useSession.setState({ shown: next, cycle });
  patchLink({ cycle: String(cycle) });
  // The views let go of the old run in the render that this change has just queued.
  setTimeout(() => previous?.run.dispose());
  next.run.onCrash((error) => {
    if (useSession.getState().shown !== next) return;
    useSession.setState({ problem: failure(error) });
  });
  void followArea(previous, next, signal);
  if (!previous || previous.configuration.core !== next.configuration.core) return;
  const guessing = import('./look-ahead').then(({ lookAhead }) =>
    lookAhead(previous.configuration, next.configuration, signal, next.run.lifetime),
  );
  // A guess may be out of range, or its download may fail, and nobody has asked for it.
  trackWork(guessing).catch(() => undefined);
}

function failure(error: unknown): Problem {
  const needsReload = isLostModule(error);
  const message = needsReload ? 'A part of the page could not be downloaded.' : messageOf(error);
  return { kind: 'failure', message, needsReload };
}

function diagnose(error: unknown): Problem {
  const { configuration } = useSession.getState();
  if (error instanceof BuildError) {
    const [message, place] = [error.message, error.file && `${error.file}:${error.line ?? 1}`].map(
      (text) => text && withOwnPaths(configuration?.core ?? {}, text),
    );
    return { kind: 'build', message: message!, place: error.line ? place : error.file };
  }
  return error instanceof NeedsToolsError ? { kind: 'needs-tools' } : failure(error);
}

async function noSuchPage(coreId: string): Promise<Problem> {
  const ids = [...CORES, ...(await (await connect()).designs())].map(({ id }) => id);
  const message = `There is no page ${quote(coreId)}. The cores are ${ids.join(', ')}. A design that a browser keeps opens elsewhere only by its link from Share.`;
  const similar = ids.find((id) => id.slice(0, 2) === coreId.slice(0, 2));
  return {
    kind: 'link',
    message,
    nearest: { coreId: similar ?? FIRST_CORE, settings: useLink.getState().query },
  };
}

async function load(coreId: string): Promise<void> {
  latest?.controller.abort();
  const request: Request = (latest = {
    controller: new AbortController(),
    veil: useVeil.getState(),
  });
  const { signal } = request.controller;
  if (useSession.getState().configuration?.core.id !== coreId) clear();
  const finish = beginWork();
  if (CORES.some(({ id }) => id === coreId)) prepareRun(coreId);
  const activity = { stage: 'model', message: 'Loading the model' } as const;
  useSession.setState({ activity, problem: null, sourceChange: null, draft: null });
  try {
    const [core, sources] = await Promise.all([
      openCore(coreId),
      connect().then((b) => b.sources(coreId)),
    ]);
    if (signal.aborted || coreIdOf(useLink.getState()) === null) return;
    if (!core) return useSession.setState({ problem: await noSuchPage(coreId) });
    const configuration = readLink(request, core, sources);
    if (configuration) await show(await simulate(configuration, sources, request), signal);
  } catch (error) {
    const problem = signal.aborted ? null : diagnose(error);
    if (!signal.aborted) useSession.setState({ problem });
  } finally {
    if (!signal.aborted) useSession.setState({ activity: null });
    finish();
  }
}

/** Runs the link again: after a failure, or an edit of the RTL. */
export function rerun(): void {
  const link = useLink.getState();
  const coreId = coreIdOf(link);
  // A design in the link is stored first, and the link then names it.
  if (coreId !== null && !(DESIGN_KEY in link.query)) void load(coreId || FIRST_CORE);
}

export function cancelRun(): void {
  latest?.controller.abort();
  useSession.setState({ activity: null, problem: { kind: 'cancelled' } });
}

function follow(link: Link): void {
  if (coreIdOf(link) === null) {
    // A lesson is about to fill in the settings of its step, which starts afresh.
    forgetDrafts(link.path);
    return useSession.setState(NO_DRAFTS);
  }
  const identity = latest?.identity;
  const isSame = identity && identity.key === keyOf(identity.core, link);
  if (!isSame || latest?.veil !== useVeil.getState()) return rerun();
  const session = useSession.getState();
  const shown = currentRun(session);
  if (!shown || link.query.cycle === String(session.cycle)) return;
  const cycle = cursorFor(shown);
  useSession.setState({ cycle });
  patchLink({ cycle: String(cycle) });
}

/** Keeps the session in step with the link and the RTL, until the returned function is called. */
export function startLoader(): () => void {
  const stopFollowing = useLink.subscribe(follow);
  const watching = connect().then(
    (backend) => backend.onSourcesChange(rerun),
    () => undefined,
  );
  rerun();
  return () => {
    stopFollowing();
    void watching.then((stop) => stop?.());
    latest?.controller.abort();
    latest = null;
    clear();
  };
}
