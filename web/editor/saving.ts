/** Stores sketches. Every keystroke is written at once, so a crash has nothing to lose. */
import { InputError } from '#base';
import { CORE_FILE, listedIn, withEntries } from '#design/own';
import { readSketch, settleSketches, SKETCH_PREFIX, useSketches, type Sketch } from '#engine';
import type { Sources } from '#sim';
import { showToast } from '#state';

/** Browsers allow a site about five times this. */
export const MOST_CHARACTERS = 1_000_000;
export const MOST_FILES = 500;
export const TOO_LARGE = `A design in the browser holds at most ${MOST_FILES} files and 1 MB of text. The command line takes larger ones.`;
const LONGEST_STEM = 32;

const nameIn = (files: Sources): string | undefined => listedIn(files[CORE_FILE] ?? '', 'name')[0];

function warnOfLoss(event: Event): void {
  if (Object.values(useSketches.getState()).some((sketch) => sketch?.isUnsaved))
    event.preventDefault();
}

export function store(id: string, { name, files, originals, editable }: Omit<Sketch, 'v'>): void {
  const sketch: Sketch = { v: 1, name: nameIn(files) ?? name, files, originals, editable };
  try {
    localStorage.setItem(SKETCH_PREFIX + id, JSON.stringify(sketch));
    useSketches.setState({ [id]: sketch });
  } catch {
    useSketches.setState({ [id]: { ...sketch, isUnsaved: true } });
    addEventListener('beforeunload', warnOfLoss);
  }
}

/** Its random end keeps it from the ids of cores, of served designs and of other people's sketches. */
function newId(name: string): string {
  const stem = name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, LONGEST_STEM)
    .replace(/^-|-$/g, '');
  return `${stem || 'design'}-${Math.random().toString(36).slice(2, 7).padEnd(5, '0')}`;
}

/** The editor's lines end in a line feed, and a first keystroke should change no other line. */
function withLineFeeds(files: Sources): Sources {
  const entries = Object.entries(files).map(([path, text]) => [path, text.replace(/\r\n?/g, '\n')]);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function requireRoomFor(files: Sources): Sources {
  const texts = Object.values(files);
  if (texts.length > MOST_FILES || texts.join('').length > MOST_CHARACTERS)
    throw new InputError(TOO_LARGE);
  return files;
}

/** Returns its id, which is that of an existing one if that has the very same files. */
export function createSketch(given: Sources): string {
  const files = requireRoomFor(withLineFeeds(given));
  const isSame = (sketch?: Sketch): boolean =>
    JSON.stringify(withLineFeeds(sketch?.files ?? {})) === JSON.stringify(files);
  const sketches = useSketches.getState();
  const name = nameIn(files) ?? 'My design';
  const id = Object.keys(sketches).find((each) => isSame(sketches[each])) ?? newId(name);
  if (!sketches[id]) store(id, { name, files, originals: {} });
  settleSketches();
  // Asks the browser not to clear the site's storage when the disk runs short.
  navigator.storage?.persist?.().catch(() => undefined);
  return id;
}

/** Changes some files, on top of whatever another tab has stored. */
export function writeFiles(id: string, changes: Sources): void {
  const mine = useSketches.getState()[id];
  if (!mine) return;
  const stored = (!mine.isUnsaved && readSketch(id)) || mine;
  const paths = Object.keys(changes);
  if (paths.some((path) => stored.files[path] !== mine.files[path])) {
    const name = `${stored.name} (from another tab)`;
    createSketch({
      ...stored.files,
      [CORE_FILE]: withEntries(stored.files[CORE_FILE], { name }) ?? stored.files[CORE_FILE],
    });
    showToast({
      tone: 'info',
      text: `Another tab had changed this file. Its text is kept as "${name}".`,
    });
  }
  const firsts = paths.flatMap((path) =>
    path in stored.files ? [[path, stored.files[path]]] : [],
  );
  store(id, {
    ...stored,
    files: { ...stored.files, ...changes },
    originals: { ...Object.fromEntries(firsts), ...stored.originals },
  });
}

export function deleteSketch(id: string): void {
  if (readSketch(id)) localStorage.removeItem(SKETCH_PREFIX + id);
  useSketches.setState({ [id]: undefined });
  settleSketches();
}
