import { useMemo } from 'react';
import type { ViewProps } from '#state';
import { catalogueOf, instancesByFile, linesInProgress, valueText, type Instance } from '#views';
import type { Annotations } from './annotations';
import type { EditorFile } from './editor-files';

const VALUE_CHARACTERS = 13;
const NONE: readonly Instance[] = [];

export function useInstances(
  view: ViewProps | null,
  { toolPath }: EditorFile,
): readonly Instance[] {
  const run = view?.run;
  const byFile = useMemo(() => run && instancesByFile(run), [run]);
  return byFile?.get(toolPath) ?? NONE;
}

/** @param instance whose values are shown, if any are. */
export function useAnnotations(
  view: ViewProps | null,
  { toolPath, text }: EditorFile,
  instance: Instance | undefined,
): Annotations {
  return useMemo(() => {
    if (!view) return { running: [] };
    const isAsRun = view.sources[toolPath] === text;
    const running = isAsRun ? linesInProgress(view).filter(({ file }) => file === toolPath) : [];
    const values = { ...view, catalogue: catalogueOf(view) };
    return {
      running: running.map(({ line }) => line),
      valueFor(name) {
        // An array has too many values for a line, and a parameter's stands in the text.
        const [path, ...more] = instance?.names.get(name) ?? [];
        const isShown = path && more.length === 0 && values.catalogue.facts(path);
        return isShown ? valueText(values, path, VALUE_CHARACTERS) : undefined;
      },
    };
  }, [view, toolPath, text, instance]);
}
