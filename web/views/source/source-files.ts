import {
  compiledFiles,
  dataFiles,
  GENERATED_FOLDER,
  generatedFiles,
  includedFiles,
  toolPaths,
  type Hardware,
  type SourceLine,
} from '#design';
import { MissingNameError, type Manifest, type Sources } from '#sim';
import type { ViewProps } from '#state';

export interface SourceFile {
  readonly path: string;
  readonly label: string;
  readonly group: string;
  readonly text: string;
}

/** Instruments give this name to the run's `program` input. */
const PROGRAM_INPUT = 'program';

function groupOf(path: string, { overlay = {} }: Hardware): string {
  if (path in overlay) return 'Your files';
  if (path.startsWith(`${GENERATED_FOLDER}/`)) return 'Generated for this configuration';
  return path.startsWith('lib/') ? 'Shared RTL' : 'RTL of this core';
}

/** The listings, then all that went into the model, as it was written. */
export function sourceFiles(
  {
    instruments,
    sources,
    configuration,
  }: Pick<ViewProps, 'instruments' | 'sources' | 'configuration'>,
  manifest: Manifest,
): SourceFile[] {
  const hardware = configuration.design.hardware();
  const compiled = compiledFiles(
    hardware.files ?? manifest.files,
    generatedFiles(hardware),
    sources,
  );
  const listings = instruments.program?.files ?? [];
  const texts: Sources = { ...compiled, ...sources, [PROGRAM_INPUT]: configuration.inputs.program };
  const file = (path: string, group: string): SourceFile => ({
    path,
    label: path === PROGRAM_INPUT ? 'The program of this run' : path.replace(/.*\//, ''),
    group,
    text: texts[path] ?? '',
  });
  const rtl = toolPaths(compiled).filter((path) => !listings.includes(path));
  return [
    ...listings.map((path) => file(path, 'Microprogram')),
    ...rtl.sort().map((path) => file(path, groupOf(path, hardware))),
    ...Object.keys(includedFiles(compiled)).map((path) => file(path, 'Included files')),
    ...Object.keys(dataFiles(compiled)).map((path) => file(path, 'Memory contents')),
  ];
}

/** The text is wanted most when an edit has taken away a signal that these are read from. */
export function linesInProgress({ instruments, frame }: ViewProps): SourceLine[] {
  try {
    return instruments.program?.lines(frame) ?? [];
  } catch (error) {
    if (error instanceof MissingNameError) return [];
    throw error;
  }
}
