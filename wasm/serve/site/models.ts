/** Builds and synthesises the shipped designs, and checks each model before it ships. */
import { BuildError } from '#base';
import { configure, designKey, simulate, type Configuration } from '#design';
import { parseCourse, rehearse } from '#lessons';
import type { Sources } from '#sim';
import { buildModel } from '#tools';
import { lessonBench } from '../lesson-bench';

/** Beside its default operation, a model is checked on every other that is this short. */
const SHORT_OPERATION_CYCLES = 50_000;

export async function buildCheckedModel(
  { core, parameters, design }: Configuration,
  sources: Sources,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const bytes = await buildModel(design.hardware(), sources, { signal });
  const operations = design.operations.filter(
    (operation, index) =>
      index === 0 || (operation.predictCycles?.().totalCycles.mean ?? 0) <= SHORT_OPERATION_CYCLES,
  );
  for (const { id: op } of operations) {
    const { report } = await simulate(configure(core, { ...parameters, op }, sources), bytes, {
      signal,
    });
    if (report.matchesReference === false) {
      throw new BuildError(
        `${core.id} with ${designKey(parameters)} differs from the reference in ${op}.`,
      );
    }
  }
  return bytes;
}

/**
 * Throws the mistakes that only the hardware can show: a missing event, a false claim, no solution.
 * Returns the places where a text and its picture disagree.
 */
export async function rehearseLessons(
  files: Readonly<Record<string, string>>,
  sources: Sources,
  isRehearsed: (slug: string) => boolean,
): Promise<string[]> {
  const bench = lessonBench(sources);
  const remarks: Error[] = [];
  const lessons = parseCourse(files).lessons.filter(({ slug }) => !isRehearsed(slug));
  for (const lesson of lessons) remarks.push(...(await rehearse(lesson, bench)));
  return remarks.map(({ message }) => message);
}
