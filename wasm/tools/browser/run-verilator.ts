/** Runs the Verilator that wasm/tools/kit/ builds. Each run has a fresh memory and file system. */
import { dirname, join, relative } from 'pathe';
import { importScript, type Program } from './archive';
import { TOOL_NAMES } from './limits';
import { Transcript, type Runner } from './outcome';

const WORK_FOLDER = '/work';

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array | string): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  chdir(path: string): void;
}

type Start = (options: {
  thisProgram: string;
  print(line: string): void;
  printErr(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
}) => Promise<{ FS: FileSystem; callMain(args: string[]): number }>;

function filesBelow(disk: FileSystem, folder: string): string[] {
  return disk
    .readdir(folder)
    .filter((name) => name !== '.' && name !== '..')
    .map((name) => join(folder, name))
    .flatMap((path) => (disk.isDir(disk.stat(path).mode) ? filesBelow(disk, path) : path));
}

export async function verilatorRunner(program: Program): Promise<Runner> {
  const { default: start } = await importScript<{ default: Start }>(program);
  const [module] = Object.values(program.modules);
  return async (args, inputs) => {
    const transcript = new Transcript(TOOL_NAMES.verilator);
    const print = (line: string): void => transcript.add(`${line}\n`);
    const { FS: disk, callMain } = await start({
      ...{ thisProgram: 'verilator_bin', print, printErr: print },
      instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
    });
    for (const [root, files] of [
      ['/', program.files],
      [WORK_FOLDER, inputs],
    ] as const) {
      for (const [path, content] of Object.entries(files)) {
        disk.mkdirTree(dirname(join(root, path)));
        disk.writeFile(join(root, path), content);
      }
    }
    disk.chdir(WORK_FOLDER);

    let status: number;
    try {
      status = callMain([...args]);
    } catch (error) {
      throw transcript.crash(error);
    }
    if (status !== 0) throw transcript.failure(status);
    const made = filesBelow(disk, WORK_FOLDER)
      .map((path) => relative(WORK_FOLDER, path))
      .filter((path) => !Object.hasOwn(inputs, path));
    const files = Object.fromEntries(made.map((path) => [path, disk.readFile(path)]));
    return { output: transcript.text, files };
  };
}
