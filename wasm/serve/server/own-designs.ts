/** The designs of a person's own that the server offers. Each is read afresh when its files have changed. */
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import QuickLRU from 'quick-lru';
import { loadCore } from '#cores';
import type { AddedDesign, Core, DesignEntry, DroppedFiles } from '#design';
import type { Sources } from '#sim';
import {
  LOCAL_DISK,
  designContents,
  designFolder,
  designId,
  draftDropped,
  hashOf,
  openCoreFile,
  readDesign,
  readSentDesign,
  writeFiles,
} from '#tools';

/** Below the folder in which the server was started. */
const DROP_FOLDER = 'designs';
const KEPT_DESIGNS = 100;

export class OwnDesigns {
  private readonly folders = new Map<string, string>();
  private readonly known = new QuickLRU<string, { key: string; core: Promise<Core> }>({
    maxSize: KEPT_DESIGNS,
  });

  constructor(
    folders: readonly string[],
    private readonly home: string,
  ) {
    for (const folder of new Set(folders.map((each) => resolve(designFolder(each)))))
      this.register(folder);
  }

  entries(): DesignEntry[] {
    return [...this.folders].map(([id, folder]) => {
      try {
        return { id, name: openCoreFile(folder, LOCAL_DISK).name?.text() ?? id };
      } catch {
        // Its own page says what is wrong.
        return { id, name: id };
      }
    });
  }

  /** Differs whenever a design would. */
  contents(): string {
    return [...this.folders.values()].map((folder) => designContents(folder, LOCAL_DISK)).join();
  }

  /** One of ours, unless a design has that id, or the page has sent the files of one that it keeps. */
  core(id: string, sources: Sources, sent?: Sources): Promise<Core> {
    const folder = this.folders.get(id);
    if (!folder && !sent) return loadCore(id);
    const key = hashOf([sent ?? designContents(folder!, LOCAL_DISK), sources]);
    if (this.known.get(id)?.key !== key) {
      const core = sent
        ? readSentDesign(id, sent, { sources })
        : readDesign(folder!, { sources, id });
      this.known.set(id, { key, core });
      // A tool that failed gets another try.
      core.catch(() => this.known.get(id)?.core === core && this.known.delete(id));
    }
    return this.known.get(id)!.core;
  }

  /** Does what `add` does, and keeps copies in a new folder. Files that it refuses leave nothing behind. */
  async add(dropped: DroppedFiles): Promise<AddedDesign> {
    const { made, ...found } = await draftDropped(dropped);
    const [[top]] = found.findings;
    const parent = join(this.home, DROP_FOLDER);
    let folder = join(parent, top);
    for (let count = 2; existsSync(folder); count++) folder = join(parent, `${top}-${count}`);
    mkdirSync(folder, { recursive: true });
    await writeFiles(folder, made.files);
    return { ...found, made: { id: this.register(folder), folder } };
  }

  private register(folder: string): string {
    const id = designId(folder, [...this.folders.keys()]);
    this.folders.set(id, folder);
    return id;
  }
}
