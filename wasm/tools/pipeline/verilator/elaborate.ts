/** Asks Verilator what a design consists of. */
import { dirname, join, normalize, parse } from 'pathe';
import { BuildError, perObject } from '#base';
import {
  baseName,
  compiledFiles,
  generatedFiles,
  withNamedFiles,
  withOverlay,
  type Compilation,
  type Hardware,
} from '#design';
import { isGenerated } from '#microcode';
import { constantOf, USUAL_CLOCKING, type Manifest, type Sources } from '#sim';
import { host } from '#tools/host';
import { cachedJson } from '../cached-json';
import { hashOf } from '../hash';
import type { ToolResult } from '../host';
import { explainFailure, ToolError } from '../tool-error';
import { readManifest } from './read-manifest';
import { designArguments, LANGUAGE_FLAGS, runVerilator } from './run';
import { Tree } from './tree';

const [TREE, META] = ['tree.json', 'meta.json'];
const JSON_FLAGS = [
  ...LANGUAGE_FLAGS,
  ...['--json-only', '--json-only-output', TREE, '--json-only-meta-output', META],
];
/** Raise the number whenever the same RTL would give another manifest. */
export const ELABORATOR_IDENTITY = [host.versions.verilator, JSON_FLAGS, 3];

const MISSING_PACKAGE = /(?:reference'|[Pp]ackage) not found: '(\w+)'/g;

/** What holds for a top module whatever its parameters. */
interface Survey {
  /** All that it could instantiate, packages first. */
  readonly paths: readonly string[];
  readonly constants: Manifest['constants'];
}

function readTree({ files }: ToolResult): Tree {
  const named = Object.entries<{ filename: string }>(JSON.parse(files[META]).files);
  const paths = named.map(([key, { filename }]) => [key, normalize(filename)]);
  return new Tree(JSON.parse(files[TREE]), Object.fromEntries(paths));
}

function cachedReading<T>(
  key: unknown,
  top: string,
  produce: () => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const entry = `manifests/${hashOf([ELABORATOR_IDENTITY, top, key])}.json`;
  return cachedJson(entry, produce, { activity: `reading ${top}`, signal });
}

/** A module or package lies in the file of its name. The first of these folders that has one wins. */
function searchPath(top: string, paths: readonly string[]): string[] {
  const topFile = paths.find((path) => parse(path).name === top && /\.s?v$/.test(path));
  if (!topFile) throw new BuildError(`The RTL has no file ${top}.sv.`);
  const foldersOf = (path: string): string[] =>
    path === '.' ? [] : [dirname(path), ...foldersOf(dirname(path))];
  return [...new Set([dirname(topFile), '.', 'lib', ...paths.flatMap(foldersOf)])];
}

async function runSurvey(
  { top, added = [] }: Hardware,
  files: Sources,
  signal?: AbortSignal,
): Promise<Survey> {
  const all = Object.keys(files);
  const folders = searchPath(top, all);
  const fileOf = (unit: string): string | undefined =>
    folders
      .flatMap((folder) => ['sv', 'v'].map((ending) => join(folder, `${unit}.${ending}`)))
      .find((path) => all.includes(path));
  const flags = [
    ...[...JSON_FLAGS, '--error-limit', '10000', '--relative-includes', '--top-module', top],
    ...folders.flatMap((folder) => ['-y', folder]),
  ];

  // -y finds modules but no packages, so those that Verilator misses are added until none is left.
  let given = [...added, fileOf(top)!];
  const addMissed = (failure: unknown): null => {
    const output = failure instanceof ToolError ? failure.output : '';
    const missed = [...output.matchAll(MISSING_PACKAGE)].flatMap(([, name]) => fileOf(name) ?? []);
    if (missed.every((path) => given.includes(path))) throw explained(failure, files);
    given = [...new Set([...missed, ...given])];
    return null;
  };
  let result: ToolResult | null = null;
  while (!result) {
    const args = [...flags, ...given];
    result = await host.run({ tool: 'verilator', args, files }, { signal }).catch(addMissed);
  }

  const tree = readTree(result);
  const read = Object.values(tree.paths).filter((path) => all.includes(path));
  const ordered = [...new Set([...given, ...read.sort()])];
  const { files: used, constants } = readManifest(tree, top, ordered, USUAL_CLOCKING);
  // An added file may hold the macros of those after it.
  return { paths: [...new Set([...added, ...used, ...ordered])], constants };
}

/** Our own words for a file that lies outside the folder say more than Verilator's. */
function explained(failure: unknown, files: Sources): unknown {
  const error = explainFailure('Verilator', failure);
  if (error instanceof BuildError && error.file && error.file in files)
    withNamedFiles({ [error.file]: files[error.file] }, files, '');
  return error;
}

/** Verilator reads no listing, so the edit of one needs no new survey. */
const hashOfSources = perObject((sources: Sources) =>
  hashOf(Object.entries(sources).filter(([path]) => !/\.(ucode|asm)$/.test(path))),
);

/** The RTL is elaborated as it stands, with its default parameters and tables. */
function survey(
  hardware: Hardware,
  sources: Sources,
  generated: Sources,
  signal?: AbortSignal,
): Promise<Survey> {
  const { top, added } = hardware;
  const homes = new Map(Object.keys(sources).map((path) => [baseName(path), path]));
  const others = Object.entries(generated)
    .map(([path, text]) => [homes.get(baseName(path)) ?? path, text])
    .filter(([path]) => !isGenerated(sources[path] ?? ''));
  const files = { ...sources, ...Object.fromEntries(others) };
  return cachedReading(
    [hashOfSources(sources), others, added],
    top,
    () => runSurvey(hardware, files, signal),
    signal,
  );
}

/** All that a tool must be given for this hardware. */
export async function compilationOf(
  hardware: Hardware,
  rtl: Sources,
  signal?: AbortSignal,
): Promise<Compilation> {
  const { top, parameters = {}, clocking = USUAL_CLOCKING, files } = hardware;
  const sources = withOverlay(rtl, hardware);
  const generated = generatedFiles(hardware);
  const found = files
    ? { paths: files, constants: {} }
    : await survey(hardware, sources, generated, signal);
  const values = Object.entries(parameters).map(([name, value]) => [
    name,
    typeof value === 'string' ? constantOf(found, value) : value,
  ]);
  return {
    top,
    parameters: Object.fromEntries(values),
    clocking,
    files: compiledFiles(found.paths, generated, sources),
  };
}

/** Elaborates these files, and caches what `read` makes of the syntax tree. */
export function fromTree<T>(
  files: Sources,
  args: readonly string[],
  { name, key, read }: { name: string; key: unknown; read(tree: Tree): T },
  signal?: AbortSignal,
): Promise<T> {
  const produce = async (): Promise<T> =>
    read(readTree(await runVerilator([...JSON_FLAGS, ...args], files, signal)));
  return cachedReading([files, args, key], name, produce, signal);
}

export function elaborate(compilation: Compilation, signal?: AbortSignal): Promise<Manifest> {
  const { top, files, clocking } = compilation;
  const read = (tree: Tree): Manifest => readManifest(tree, top, Object.keys(files), clocking);
  return fromTree(files, designArguments(compilation), { name: top, key: clocking, read }, signal);
}
