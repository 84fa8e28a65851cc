/** A sketch is a design that this browser keeps: a core.yaml folder, in local storage. */
import { create } from 'zustand';
import type { DesignEntry } from '#design';
import type { Sources } from '#sim';
import { announceChange } from './changes';

export const SKETCH_PREFIX = 'curvescope.sketch.';
const TYPING_PAUSE_MS = 600;

export interface Sketch {
  readonly v: 1;
  readonly name: string;
  readonly files: Sources;
  /** For the diff: the text that a changed file had at first. */
  readonly originals: Sources;
  /** Set for the work on a lesson's task: the only files that may be changed. */
  readonly editable?: readonly string[];
  /** It holds text that the browser refused to store. */
  readonly isUnsaved?: boolean;
}

export function readSketch(id: string): Sketch | undefined {
  try {
    const sketch = JSON.parse(localStorage.getItem(SKETCH_PREFIX + id)!);
    return sketch.v === 1 && sketch.files ? sketch : undefined;
  } catch {
    return undefined;
  }
}

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => key.split(SKETCH_PREFIX)[1] ?? []);
  } catch {
    return [];
  }
}

/** By id, as they are typed. */
export const useSketches = create<Readonly<Record<string, Sketch | undefined>>>(() =>
  Object.fromEntries(storedIds().map((id) => [id, readSketch(id)])),
);

/** As they are built. */
let settled = useSketches.getState();
/** Whether there are changes that wait for a pause in the typing. */
export const useIsTyping = create(() => false);
let pause: ReturnType<typeof setTimeout>;

export function settleSketches(): void {
  clearTimeout(pause);
  if (settled === useSketches.getState()) return;
  settled = useSketches.getState();
  announceChange();
  useIsTyping.setState(false, true);
}

useSketches.subscribe(() => {
  clearTimeout(pause);
  useIsTyping.setState(true, true);
  pause = setTimeout(settleSketches, TYPING_PAUSE_MS);
});

globalThis.addEventListener?.('storage', ({ key }) => {
  const id = key?.split(SKETCH_PREFIX)[1];
  if (id && !useSketches.getState()[id]?.isUnsaved) useSketches.setState({ [id]: readSketch(id) });
});

export function sketchFiles(id: string): Sources | undefined {
  return settled[id]?.files;
}

/** Such a design is opened by its lesson, and is in no list. */
export const isWorkOnTask = ({ id }: DesignEntry): boolean => Boolean(settled[id]?.editable);

export function sketchEntries(): DesignEntry[] {
  return Object.entries(settled)
    .flatMap(([id, sketch]) => (sketch ? { id, name: sketch.name } : []))
    .sort((a, b) => a.name.localeCompare(b.name));
}
