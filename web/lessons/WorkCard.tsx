import { ListChecks, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { NeedsToolsError, useSketches } from '#engine';
import {
  configureWork,
  describeSettings,
  entryOf,
  metIn,
  settingsFor,
  StepMeasurer,
  type Texts,
  type Verdict,
  type Work,
} from '#lessons';
import { messageOf, navigate, pick, trackWork, useLink, useSession } from '#state';
import { Button, Notice, RichText } from '#ui';
import { workOn } from './attempts';
import styles from './Lesson.module.css';
import { progressIn, record, recordTask, useProgress } from './progress';
import { StepControls } from './StepControls';
import type { TaskCardProps } from './TaskCard';
import { Requirements, Stuck, Success, TaskHeading } from './TaskParts';
import { pageBench } from './use-measurements';
import { useReveal } from './use-reveal';
import { openWorkpiece, putFiles, sketchIdOf } from './workpieces';

const PROGRAM = 'program';

interface Check {
  /** The work that it is about. */
  readonly of: string;
  readonly verdict?: Verdict;
  readonly error?: unknown;
}

/** Runs these settings on the design that is on screen. The cursor goes to the fault, if any. */
function show(settings: Texts): void {
  const { path, query } = useLink.getState();
  const kept = pick(query, (name) => !['cycle', 'point', 'k-dec', 'k-bin'].includes(name));
  navigate(path, { ...kept, ...settings });
}

/** A task whose work is tried on many inputs, when the reader asks. */
export function WorkCard({ slug, step, task, measurer }: TaskCardProps): ReactNode {
  const progress = useProgress((all) => progressIn(all, slug));
  useSketches((sketches) => sketches[sketchIdOf(slug, step)]);
  const work = workOn(slug, step);
  const [last, setLast] = useState<Check>();
  const { verdict, error } = last?.of === JSON.stringify(work) ? last : ({} as Check);
  const [running, setRunning] = useState<AbortController>();
  const latest = useRef(running);
  useEffect(() => () => latest.current?.abort(), []);
  const reply = useReveal(last ?? null);
  const isMet = verdict ? metIn(verdict).every(Boolean) : false;
  const wasShown = progress.shown.includes(step.id);
  const setAside = entryOf(progress.setAside, step.id);
  const failure = verdict?.trials?.failure;
  const isRefused = useSession(({ refusals }) => refusals.some(({ field }) => field === PROGRAM));

  async function check(): Promise<void> {
    const controller = (latest.current = new AbortController());
    const { sources } = measurer!.bench;
    const tried = workOn(slug, step);
    const of = JSON.stringify(tried);
    setRunning(controller);
    try {
      const judge = new StepMeasurer(step, pageBench(sources, controller.signal));
      const design = await configureWork(step, tried, sources, () => openWorkpiece(slug, step));
      const verdict = await judge.judge(design);
      controller.signal.throwIfAborted();
      setLast({ of, verdict });
      if (verdict.trials?.failure) show(verdict.trials.failure.inputs);
      if (metIn(verdict).every(Boolean)) recordTask(slug, step.id, 'solved');
      else if (!task.solution)
        record(slug, ({ solved }) => ({ solved: solved.filter((id) => id !== step.id) }));
    } catch (error) {
      if (!controller.signal.aborted) setLast({ of, error });
    }
    controller.abort();
    setRunning(undefined);
  }

  function open({ settings, files }: Work): void {
    if (task.workpiece) putFiles(slug, step, files);
    const own = { ...pick(step.setup.settings, (name) => name in work.settings), ...settings };
    show(settingsFor(step, { settings: own, files }));
  }
  /** What the reader had written is kept until they come back to it. */
  function replaceWith(other: Work): void {
    const mine = { ...work.files, ...pick(work.settings, (name) => name === PROGRAM) };
    const { start, solution } = task.workpiece ?? {};
    const lessons = [start, solution, task.solution?.settings, step.setup.settings];
    const isOurs = lessons.some((texts) => Object.keys(mine).every((n) => texts?.[n] === mine[n]));
    if (!isOurs) record(slug, (before) => ({ setAside: { ...before.setAside, [step.id]: mine } }));
    open(other);
  }
  async function showSolution(): Promise<void> {
    recordTask(slug, step.id, 'shown');
    replaceWith({ settings: await measurer!.solution(), files: task.workpiece?.solution ?? {} });
  }
  function goBack(): void {
    const now = { ...work.files, ...pick(work.settings, (name) => name === PROGRAM) };
    record(slug, (before) => ({ setAside: { ...before.setAside, [step.id]: now } }));
    open({ settings: pick(setAside!, (name) => name === PROGRAM), files: setAside! });
  }

  return (
    <section className={styles.box} aria-label="Task" data-solved={isMet && !wasShown}>
      <TaskHeading task={task} />
      <StepControls step={step} />
      <Requirements task={task} verdict={verdict} />
      <div className={styles.retry}>
        {running ? (
          <>
            <progress aria-label="Checking" />
            <Button icon={X} onClick={() => running.abort()}>
              Stop
            </Button>
          </>
        ) : (
          <Button
            variant="primary"
            icon={ListChecks}
            disabled={!measurer || isRefused}
            onClick={() => void trackWork(check())}
          >
            Check my work
          </Button>
        )}
      </div>
      <div ref={reply} className={styles.reply}>
        {isMet && <Success task={task} wasShown={wasShown} />}
        {failure && (
          <Notice tone="bad">
            It fails for <code>{describeSettings(failure.inputs)}</code>, which the waveforms now
            show. <RichText text={failure.reason} />
          </Notice>
        )}
        {error !== undefined && (
          <Notice tone="bad">
            {error instanceof NeedsToolsError ? 'Download the tools first.' : messageOf(error)}
          </Notice>
        )}
      </div>
      <Stuck task={task} onShow={() => void trackWork(showSolution())}>
        <Button onClick={() => replaceWith({ settings: {}, files: {} })}>Start again</Button>
        {setAside && <Button onClick={goBack}>Swap with my earlier work</Button>}
      </Stuck>
    </section>
  );
}
