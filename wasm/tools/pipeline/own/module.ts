/** From the core.yaml of a module to its description. */
import { relative } from 'pathe';
import { BuildError, InputError, quote } from '#base';
import {
  fieldIn,
  fieldOf,
  flagOf,
  latencyIn,
  literalsOf,
  oneshotIn,
  operationIn,
  parametersIn,
  portsIn,
  withEntries,
  withKeywordsEscaped,
  type CoreFile,
  type ModuleDescription,
} from '#design/own';
import { outlineOf, topModulesOf, type OwnFiles } from '../verilator/outline';
import type { Disk } from './disk';
import { inToolOrder, toolNames, withNamed, type Found } from './files';

export type Named = Pick<ModuleDescription, 'id' | 'name' | 'folder'>;

export interface ModuleFiles extends OwnFiles, Pick<ModuleDescription, 'origins'> {
  readonly tops: readonly string[];
}

function declares(files: OwnFiles['files'], module: string): boolean {
  const isIn = (text: string): boolean =>
    new RegExp(`\\bmodule\\s+(automatic\\s+)?${module}\\b`).test(text);
  return /^\w+$/.test(module) && Object.values(files).some(isIn);
}

/** Files that end in .v often hold SystemVerilog, so they are taken for Verilog-2001 only if that fails. */
async function inTheirLanguage(
  own: OwnFiles,
  top?: string,
): Promise<OwnFiles & { tops: string[] }> {
  try {
    return { ...own, tops: await topModulesOf(own, top) };
  } catch (error) {
    if (!(error instanceof BuildError) || !/syntax error/.test(error.message)) throw error;
    const entries = Object.entries(own.files).map(([path, text]) => [
      path,
      /\.vh?$/.test(path) ? withKeywordsEscaped(text) : text,
    ]);
    const older = { ...own, files: Object.fromEntries(entries) };
    const tops = await topModulesOf(older, top).catch((second: BuildError) => {
      // The reading that gets further is the one that was meant.
      throw (second.line ?? 0) > (error.line ?? 0) ? second : error;
    });
    return { ...older, tops };
  }
}

/** @param folder that of core.yaml. */
export async function moduleFiles(
  listed: Found,
  folder: string,
  disk: Disk,
  top?: string,
): Promise<ModuleFiles> {
  const found = withNamed(listed, folder, disk);
  const names = toolNames([...found.keys()]);
  const files = Object.fromEntries([...found].map(([path, text]) => [names.get(path)!, text]));
  const origins = Object.fromEntries(
    [...names].map(([path, name]) => [name, relative(folder, path)]),
  );
  const given = inToolOrder(
    [...listed.keys()].map((path) => names.get(path)!),
    files,
  );
  if (given.length === 0)
    throw new InputError('None of the files is Verilog: their names must end in .v or .sv.');
  const known = top && declares(files, top) ? top : undefined;
  return { ...(await inTheirLanguage({ files, given }, known)), origins };
}

export function chooseTop(
  { tops, files }: ModuleFiles,
  asked: string | undefined,
  how: string,
): string {
  if (asked === undefined) {
    if (tops.length === 1) return tops[0];
    throw new InputError(
      tops.length === 0
        ? 'The files hold no module with ports.'
        : `The top module could be ${tops.join(' or ')}. Choose it with ${how}.`,
    );
  }
  if (declares(files, asked)) return asked;
  throw new InputError(
    `The files have no module ${quote(asked)}. Their top is ${tops.join(' or ')}.`,
  );
}

export async function describeModule(
  file: CoreFile,
  named: Named,
  own: ModuleFiles,
): Promise<ModuleDescription> {
  const field = fieldIn(file);
  const does = operationIn(file, field);
  const top = (file.top ?? file.whole).guard(() => chooseTop(own, file.top?.text(), '"top"'));
  const parameters = parametersIn(file, await outlineOf(own, top));
  const defaults = Object.fromEntries(parameters.map((each) => [flagOf(each), each.values[0]]));
  const outline = await outlineOf(own, top, literalsOf({ parameters }, defaults));
  const { files, given, origins } = own;
  return {
    ...{ kind: 'module', ...named, files, given, origins, top, does, parameters },
    coreFile: withEntries(file.text, { sources: given })!,
    field: does ? field : {},
    ...portsIn(file, outline, does, does && fieldOf({ field })),
    latency: latencyIn(file, parameters),
    oneshot: oneshotIn(file),
    pins: outline.ports,
  };
}
