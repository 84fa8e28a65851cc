/** The files that a student writes for a task are a sketch of their own, which the editor stores. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { openCore, settleSketches, useSketches } from '#engine';
import type { Core } from '#design';
import { folderOf, type Step, type Texts } from '#lessons';
import { storeSketch } from '#pages/editor';
import { pick } from '#state';

export function sketchIdOf(slug: string, { id }: Step): string {
  return `task-${bytesToHex(sha256(utf8ToBytes(JSON.stringify([slug, id])))).slice(0, 10)}`;
}

/** As the student has left them. Empty before the step is first opened. */
export function filesOf(slug: string, step: Step): Texts {
  const { files = {} } = useSketches.getState()[sketchIdOf(slug, step)] ?? {};
  return pick(files, (name) => name in (step.task?.workpiece?.start ?? {}));
}

/** The given files are always those of the lesson as it is now. */
export function putFiles(slug: string, step: Step, own = filesOf(slug, step)): void {
  const workpiece = step.task!.workpiece!;
  const [id, files] = [sketchIdOf(slug, step), folderOf(workpiece, own)];
  if (JSON.stringify(useSketches.getState()[id]?.files) !== JSON.stringify(files)) {
    const { start } = workpiece;
    storeSketch(id, { name: step.title, files, originals: start, editable: Object.keys(start) });
  }
  settleSketches();
}

export async function openWorkpiece(slug: string, step: Step): Promise<Core> {
  putFiles(slug, step);
  return (await openCore(sketchIdOf(slug, step)))!;
}
