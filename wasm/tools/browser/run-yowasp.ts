/** Runs YoWASP's builds of Clang and Yosys. */
import { importScript, type Program } from './archive';
import { Transcript, type Inputs, type Runner } from './outcome';

/**
 * Appended to their scripts. Those would fetch their files by name, uncompressed and with a media
 * type. And they copy a whole file for each write to it, which can be most of Clang's time.
 */
export const SCRIPT_ADDITIONS = `
export function provide(compiled, tree) {
  modules = async () => compiled;
  filesystem = async () => tree;
}

WriteStream.prototype.write = function (contents) {
  const { file } = this;
  const length = Math.max(file.data.length, Number(this.offset) + contents.length);
  if (file.room?.buffer !== file.data.buffer || file.room.length < length) {
    file.room = new Uint8Array(2 * length);
    file.room.set(file.data);
  }
  file.room.set(contents, Number(this.offset));
  file.data = file.room.subarray(0, length);
  this.offset += BigInt(contents.length);
};
`;

interface Tree {
  [name: string]: Tree | Uint8Array | string;
}

type Stream = (bytes: Uint8Array | null) => void;

interface RunOptions {
  stdout?: Stream;
  stderr?: Stream;
  decodeASCII?: boolean;
  fetchProgress?(): void;
}

interface Script {
  provide(modules: Program['modules'], tree: Tree): void;
  Exit: new () => Error & { code: number };
  commands: Record<
    string,
    (args: string[] | null, files: Tree, options: RunOptions) => Promise<Tree>
  >;
}

function treeOf(files: Inputs): Tree {
  const root: Tree = Object.create(null);
  for (const [path, content] of Object.entries(files)) {
    const folders = path.split('/');
    const name = folders.pop()!;
    folders.reduce((tree, folder) => (tree[folder] ??= Object.create(null)) as Tree, root)[name] =
      content;
  }
  return root;
}

function entriesOf(tree: Tree, prefix = ''): [string, Uint8Array][] {
  return Object.entries(tree).flatMap(([name, node]) =>
    node instanceof Uint8Array
      ? [[prefix + name, node]]
      : entriesOf(node as Tree, `${prefix}${name}/`),
  );
}

/** The first argument of a run names the command, such as `wasm-ld`. */
export async function yowaspRunner(program: Program, name: string): Promise<Runner> {
  const { provide, commands, Exit } = await importScript<Script>(program);
  provide(program.modules, treeOf(program.files));
  // Without arguments a command only takes its resources, of which it would tell the console.
  await Object.values(commands)[0](null, {}, { fetchProgress() {} });
  return async ([command, ...args], inputs) => {
    const transcript = new Transcript(name);
    const decoder = new TextDecoder();
    const stream: Stream = (bytes) =>
      bytes && transcript.add(decoder.decode(bytes, { stream: true }));
    const options = { stdout: stream, stderr: stream, decodeASCII: false };
    try {
      const tree = await commands[command](args, { ...treeOf(inputs), tmp: {} }, options);
      const made = entriesOf(tree).filter(([path]) => !Object.hasOwn(inputs, path));
      return { output: transcript.text, files: Object.fromEntries(made) };
    } catch (error) {
      throw error instanceof Exit ? transcript.failure(error.code) : transcript.crash(error);
    }
  };
}
