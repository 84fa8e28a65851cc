/** From the core.yaml of a variant to its description. */
import { basename, join, relative } from 'pathe';
import { coreEntry, loadCore } from '#cores';
import { baseName, isVerilog } from '#design';
import {
  defaultsIn,
  MULTIPLIER_FOLDER,
  replacedBy,
  withEntries,
  type CoreFile,
  type VariantDescription,
} from '#design/own';
import { isGenerated } from '#microcode';
import type { Sources } from '#sim';
import type { Disk } from './disk';
import { inToolOrder, toolNames, withNamed, type Found } from './files';
import type { Named } from './module';

const ADDED_FOLDER = 'own/';

export async function describeVariant(
  file: CoreFile,
  named: Named,
  { listed, home, disk }: { listed: Found; home: string; disk: Disk },
  ours: Sources,
  multiplier: VariantDescription['multiplier'],
): Promise<VariantDescription> {
  const base = await loadCore(file.extends!.guard(() => coreEntry(file.extends!.text())).id);
  const found = withNamed(listed, home, disk);
  const names = toolNames([...found.keys()]);
  const places = new Map([...names].map(([path, name]) => [path, ADDED_FOLDER + name]));
  const added: string[] = [];
  for (const [index, path] of [...listed.keys()].entries()) {
    const entry = file.sources!.items()[index];
    const name = basename(path);
    const replaced = replacedBy(name, base.id, ours);
    if (replaced && isGenerated(ours[replaced]))
      entry.fail(`${name} is generated for each design. Change the listings instead.`);
    if (replaced && [...places.values()].includes(replaced))
      entry.fail(`Two files would replace ${replaced}.`);
    if (!replaced && /\.(ucode|asm)$/i.test(name)) {
      const listings = Object.keys(ours).filter(
        (each) => each.startsWith(`cores/${base.id}/`) && !isVerilog(each),
      );
      entry.fail(
        `${base.id} reads no listing ${name}. Give it the name of the one that it replaces: ${listings.map(baseName).join(', ') || 'there is none'}.`,
      );
    }
    if (replaced) places.set(path, replaced);
    else added.push(places.get(path)!);
  }
  const files = Object.fromEntries([...found].map(([path, text]) => [places.get(path)!, text]));
  const toMultiplier = multiplier ? file.multiplier!.text() : '';
  const theirs = Object.entries(multiplier?.module.origins ?? {}).map(([path, origin]) => [
    path,
    join(toMultiplier, origin),
  ]);
  return {
    ...{ kind: 'variant', ...named, base: base.id, multiplier },
    files: { ...files, ...multiplier?.module.files },
    given: [...(multiplier?.module.given ?? []), ...inToolOrder(added, files)],
    origins: Object.fromEntries([
      ...[...places].map(([path, place]) => [place, relative(home, path)]),
      ...theirs,
    ]),
    coreFile: withEntries(file.text, {
      sources: listed.size > 0 ? [...listed.keys()].map((path) => places.get(path)!) : undefined,
      multiplier: multiplier && MULTIPLIER_FOLDER,
    })!,
    defaults: defaultsIn(file, base),
  };
}
