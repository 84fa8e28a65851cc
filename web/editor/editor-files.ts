/** The files that the editor offers: the sketch's own and, for a variant, ours, which an edit copies. */
import { baseName, GENERATED_FOLDER, isVerilog, normalised, type Description } from '#design';
import { CORE_FILE, listedIn, replacedBy, withEntries } from '#design/own';
import { useSketches, type Sketch } from '#engine';
import { isGenerated } from '#microcode';
import type { Sources } from '#sim';
import { writeFiles } from './saving';

export interface EditorFile {
  /** Its name in links: for one that replaces ours, the path of ours. */
  readonly key: string;
  /** As messages and the model name it. */
  readonly toolPath: string;
  /** In the sketch, where it is or will be once it is changed. Null where it cannot be. */
  readonly path: string | null;
  readonly label: string;
  readonly group: string;
  readonly text: string;
  readonly original: string;
}

/** What the last run was built from. */
export interface Built {
  readonly own?: Description;
  readonly files: readonly { path: string; group: string; text: string }[];
}

export const baseIn = ({ files }: Sketch): string | undefined =>
  listedIn(files[CORE_FILE] ?? '', 'extends')[0]?.toLowerCase();

function ownFiles(sketch: Sketch, ours: Sources, own?: Description): EditorFile[] {
  const base = baseIn(sketch);
  const listed = listedIn(sketch.files[CORE_FILE] ?? '', 'sources').map(normalised);
  // Listing a name in core.yaml is how a file is added.
  const paths = new Set([
    ...listed.filter((path) => !path.startsWith('../')),
    ...Object.keys(sketch.files),
  ]);
  return [...paths].map((path) => {
    const replaced =
      base && listed.includes(path) ? replacedBy(baseName(path), base, ours) : undefined;
    const known = Object.entries(own?.origins ?? {}).find(([, origin]) => origin === path)?.[0];
    const text = sketch.files[path] ?? (replaced ? ours[replaced] : '');
    return {
      ...{ key: replaced ?? path, toolPath: replaced ?? known ?? path, path, label: path, text },
      group: 'Your files',
      original: replaced && !sketch.editable ? ours[replaced] : (sketch.originals[path] ?? text),
    };
  });
}

/** Before any run, all that the core could use. */
function likelyFiles(base: string, ours: Sources): Built['files'] {
  return Object.entries(ours)
    .filter(
      ([path, text]) =>
        (path.startsWith(`cores/${base}/`) || path.startsWith('lib/')) && !isGenerated(text),
    )
    .map(([path, text]) => ({
      path,
      text,
      group: !isVerilog(path)
        ? 'Microprogram'
        : path.startsWith('lib/')
          ? 'Shared RTL'
          : 'RTL of this core',
    }));
}

export function editorFiles(sketch: Sketch, ours: Sources, built: Built | null): EditorFile[] {
  const mine = ownFiles(sketch, ours, built?.own);
  const base = baseIn(sketch);
  const others = (base ? (built?.files ?? likelyFiles(base, ours)) : []).flatMap(
    ({ path, group, text }) => {
      const isGeneratedFile = path.startsWith(`${GENERATED_FOLDER}/`);
      if (mine.some(({ key }) => key === path) || !(isGeneratedFile || path in ours)) return [];
      const original = isGeneratedFile ? text : ours[path];
      const label = baseName(path);
      return {
        key: path,
        toolPath: path,
        path: isGeneratedFile ? null : label,
        label,
        group,
        text: original,
        original,
      };
    },
  );
  const { editable } = sketch;
  if (!editable) return [...mine, ...others];
  const isOpen = ({ path }: EditorFile): boolean => editable.includes(path ?? '');
  const given = [...mine.filter((file) => !isOpen(file)), ...others];
  return [
    ...mine.filter(isOpen),
    ...given.map((file) => ({ ...file, path: null, group: file.group.replace('Your', 'Given') })),
  ];
}

/** The first change to a file of ours lists it in core.yaml. */
export function saveFile(id: string, path: string, text: string): void {
  const files = useSketches.getState()[id]?.files ?? {};
  const listed = listedIn(files[CORE_FILE] ?? '', 'sources');
  const isNew = !(path in files) && !listed.map(normalised).includes(path);
  const coreFile = isNew && withEntries(files[CORE_FILE], { sources: [...listed, path] });
  writeFiles(id, { [path]: text, ...(coreFile && { [CORE_FILE]: coreFile }) });
}
