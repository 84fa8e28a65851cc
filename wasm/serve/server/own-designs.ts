/** The designs of a person's own that the server offers. Each is read afresh when its files have changed. */
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, quote } from '#base';
import { loadCore } from '#cores';
import type { AddedDesign, Core, DesignEntry, DroppedFiles } from '#design';
import { CORE_FILE } from '#design/own';
import type { Sources } from '#sim';
import {
  designContents,
  designFolder,
  designId,
  draftDesign,
  hashOf,
  openCoreFile,
  readDesign,
  writeFiles,
} from '#tools';

/** Below the folder in which the server was started. */
const DROP_FOLDER = 'designs';
const PLAIN_NAME = /^\w[\w. -]*$/;

export class OwnDesigns {
  private readonly folders = new Map<string, string>();
  private readonly known = new Map<string, { key: string; core: Promise<Core> }>();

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
        return { id, name: openCoreFile(folder).name?.text() ?? id };
      } catch {
        // Its own page says what is wrong.
        return { id, name: id };
      }
    });
  }

  /** Differs whenever a design would. */
  contents(): string {
    return [...this.folders.values()].map((folder) => designContents(folder)).join();
  }

  /** One of ours, unless a design has that id. */
  core(id: string, sources: Sources): Promise<Core> {
    const folder = this.folders.get(id);
    if (!folder) return loadCore(id);
    const key = hashOf([designContents(folder), sources]);
    if (this.known.get(id)?.key !== key) {
      const core = readDesign(folder, { sources, id });
      this.known.set(id, { key, core });
      // A tool that failed gets another try.
      core.catch(() => this.known.get(id)?.core === core && this.known.delete(id));
    }
    return this.known.get(id)!.core;
  }

  /** Does what `add` does, on copies in a new folder. Files that it refuses leave nothing behind. */
  async add({ files, ...choices }: DroppedFiles): Promise<AddedDesign> {
    const odd = files.find(({ name }) => !PLAIN_NAME.test(name) || name === CORE_FILE);
    if (odd)
      throw new InputError(
        `The file ${quote(odd.name)} needs another name, of letters, digits, dots and dashes.`,
      );
    const parent = join(this.home, DROP_FOLDER);
    await mkdir(parent, { recursive: true });
    const draft = await mkdtemp(join(parent, '.draft-'));
    try {
      await writeFiles(draft, Object.fromEntries(files.map(({ name, text }) => [name, text])));
      const paths = files.map(({ name }) => join(draft, name));
      const { text, findings, questions } = await draftDesign({ ...choices, paths, folder: draft });
      await writeFiles(draft, { [CORE_FILE]: text });
      const [[top]] = findings;
      let folder = join(parent, top);
      for (let count = 2; existsSync(folder); count++) folder = join(parent, `${top}-${count}`);
      await rename(draft, folder);
      return { id: this.register(folder), folder, findings, questions };
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }

  private register(folder: string): string {
    const id = designId(folder, [...this.folders.keys()]);
    this.folders.set(id, folder);
    return id;
  }
}
