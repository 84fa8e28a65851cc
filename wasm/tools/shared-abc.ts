/**
 * Yosys hands ABC one module at a time, and designs have many in common. A stand-in for ABC keeps
 * each answer, and gives it again for the very same question, so no figure depends on the cache.
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TOOL_VERSIONS } from '#design';
import { cachedFolder } from './cache';
import { hashOf } from './pipeline/hash';

const PROGRAM = 'abc.sh';

/** Yosys calls it with `-s -f FOLDER/abc.script`. A checksum only finds an answer, and `cmp` decides. */
const SCRIPT = `#!/bin/sh
work=\${3%/*}
kept=$work/kept
mkdir "$kept" || exec yosys-abc "$@"
(cd "$work" && sed 's|[^ "]*/||g' abc.script && cat input.xaig input.box input.lut lutdefs.txt) >"$kept/question" 2>/dev/null
entry=\${0%/*}/$(cksum <"$kept/question" | tr ' ' -)
if cmp -s "$kept/question" "$entry/question" &&
  cksum <"$entry/output.aig" | cmp -s - "$entry/checksum"; then
  cp "$entry/output.aig" "$work" && exit
fi
yosys-abc "$@" || exit
cp "$work/output.aig" "$kept" && cksum <"$kept/output.aig" >"$kept/checksum" &&
  rm -rf "$entry" && mv "$kept" "$entry"
exit 0
`;

/** The Yosys command that puts it in ABC's place. */
export async function shareAbcResults(): Promise<string> {
  const folder = await cachedFolder(
    `abc/${hashOf([TOOL_VERSIONS.yosys, SCRIPT])}`,
    (target) => writeFile(join(target, PROGRAM), SCRIPT, { mode: 0o755 }),
    { activity: 'preparing Yosys' },
  );
  return `scratchpad -set abc9.exe "${join(folder, PROGRAM)}"\n`;
}
