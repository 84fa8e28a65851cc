import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { withScratchFolder } from './cache';
import { runProcess } from './process';
import { shareAbcResults } from './shared-abc';
import { writeFiles } from './workspace';

const FAKE_ABC = `#!/bin/sh
touch "\${3%/*}/asked"
tr a-z A-Z <"\${3%/*}/input.xaig" >"\${3%/*}/output.aig"
`;

it('asks ABC again only for another circuit, another script or a damaged answer', async () => {
  const script = readFileSync(/"(.*)"/.exec(await shareAbcResults())[1], 'utf8');
  await withScratchFolder(async (root) => {
    const [standIn, abc] = [join(root, 'store/abc.sh'), join(root, 'yosys-abc')];
    await writeFiles(root, { 'store/abc.sh': script, 'yosys-abc': FAKE_ABC });
    for (const program of [standIn, abc]) chmodSync(program, 0o755);
    let calls = 0;
    async function ask(circuit, command = '&if') {
      const work = join(root, `call-${calls++}`);
      const commands = `&read ${work}/input.xaig\n${command}\n`;
      await writeFiles(work, { 'abc.script': commands, 'input.xaig': circuit, 'input.box': '' });
      const env = { PATH: `${root}:/usr/bin:/bin` };
      await runProcess(standIn, ['-s', '-f', join(work, 'abc.script')], { env });
      return [readFileSync(join(work, 'output.aig'), 'utf8'), existsSync(join(work, 'asked'))];
    }

    expect(await ask('and')).toEqual(['AND', true]);
    expect(await ask('and')).toEqual(['AND', false]);
    const entry = readdirSync(dirname(standIn)).find((name) => name !== 'abc.sh');
    writeFileSync(join(dirname(standIn), entry, 'output.aig'), 'AN');
    expect(await ask('and')).toEqual(['AND', true]);
    expect(await ask('and')).toEqual(['AND', false]);
    expect(await ask('xor')).toEqual(['XOR', true]);
    expect(await ask('and', '&if -a')).toEqual(['AND', true]);
  });
});
