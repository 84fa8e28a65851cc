import { expect, it } from 'vitest';
import { sources } from '#testing';
import { curvescope, folderWith, replaced } from '#testing/command-line';
import { SERIAL } from '#testing/own-modules';
import { readDesign } from '#tools';

const MODULE = `name: Serial
sources: [serial.v]
does: mul
curve: toy11
parameters:
  UNUSED: [1, 2]
ports:
  clock: clk
  reset: reset
  start: go
  done: done
  a: x
  b: y
  result: z
`;
const VARIANT = 'name: Mine\nextends: ladder\nparameters:\n  stages: 2\n';

const designWith = (yaml) =>
  folderWith({
    'core.yaml': yaml,
    'serial.v': replaced(SERIAL, 'serial(', 'serial #(parameter UNUSED = 1) ('),
    'step.ucode': '',
    'ladder_rom.sv': '',
  });

async function described(yaml) {
  const { own } = await readDesign(await designWith(yaml), { sources, id: 'same' });
  return { ...own, folder: '', coreFile: '' };
}

it.each([
  ['no-break spaces', MODULE.replaceAll(' ', '\u00a0')],
  ['Windows line ends and a byte-order mark', `\uFEFF${MODULE.replaceAll('\n', '\r\n')}`],
  [
    'other letter case',
    MODULE.replace('name', 'Name')
      .replace('does: mul', 'DOES: MUL')
      .replace('clock', 'Clock')
      .replace('toy', 'Toy'),
  ],
  ['no brackets', MODULE.replace('[serial.v]', 'serial.v').replace('[1, 2]', '1, 2')],
  [
    'lists in lines',
    MODULE.replace('[serial.v]', '\n  - ./serial.v').replace('[1, 2]', "\n  - 0x1\n  - 2'd2"),
  ],
  [
    'comments, a document mark and empty lines',
    `# Mine\n---\n\n${MODULE.replaceAll('\n', '  # note\n\n')}tied:\n`,
  ],
])('reads the same from a file with %s', async (_, yaml) => {
  expect(await described(yaml)).toEqual(await described(MODULE));
});

it.each(["'!reset'", '!reset', '~reset'])(
  'takes %s for a reset that is active low',
  async (written) => {
    expect(
      (await described(replaced(MODULE, 'reset: reset', `reset: ${written}`))).ports.reset,
    ).toBe('!reset');
  },
);

it.each([
  [MODULE, 'does: mul', 'dose: mul', 3, /Unknown key "dose"/],
  [MODULE, 'does: mul', 'does: div', 3, /does must be one of/],
  [MODULE, 'does: mul', 'does: [mul', 4, /not valid YAML/],
  [MODULE, 'curve: toy11', 'curve: B-164', 4, /Unknown curve "B-164"/],
  [MODULE, 'curve: toy11', 'poly: 11,3,0', 4, /reducible/],
  [MODULE, 'curve: toy11', 'curve: B-163', 12, /x has 11 bits, and the field 163/],
  [MODULE, 'curve: toy11\n', '', 3, /needs a field/],
  [MODULE, '[serial.v]', '[cereal.v]', 2, /no file .*cereal\.v/],
  [MODULE, 'UNUSED:', 'unused:', 6, /no parameter "unused". It has UNUSED/],
  [MODULE, '[1, 2]', '[1, -2]', 6, /whole numbers/],
  [MODULE, 'start: go', 'start: begin', 10, /no input "begin". It has clk, reset, go, x, y/],
  [MODULE, 'done: done', 'done: z', 11, /z has 11 bits, and "done" must have one/],
  [MODULE, 'b: y', 'b: x', 13, /x is already given as "a"/],
  [MODULE, '  start: go\n', '', 7, /Nothing drives the input go/],
  [MODULE, '  done: done\n', '', 7, /"done", or give "latency"/],
  [MODULE, '  a: x', '\ta: x', 12, /not valid YAML: "a: x"/],
  [MODULE, 'name: Serial', 'multiplier: ../other', 1, /needs "extends"/],
  [MODULE, MODULE, '', 1, /Give "sources"/],
  [VARIANT, 'ladder', 'stairs', 2, /Unknown core "stairs"/],
  [VARIANT, 'stages: 2', 'stages: 9', 4, /stages must be a whole number from 1 to 6/],
  [VARIANT, 'stages: 2', 'steps: 2', 4, /no parameter "steps"/],
  [VARIANT, 'name: Mine', 'top: mine', 1, /no place beside "extends"/],
  [
    VARIANT,
    'name: Mine',
    'sources: [step.ucode]',
    1,
    /reads no listing step\.ucode.*ladder\.ucode/,
  ],
  [VARIANT, 'name: Mine', 'sources: [ladder_rom.sv]', 1, /is generated/],
  [VARIANT, 'name: Mine', 'multiplier: .', 1, /must be a module/],
  [VARIANT, 'extends: ladder', 'extends: fap\nmultiplier: .', 3, /Only ladder and quad/],
])('gives the line and the cause of a mistake: %#', async (yaml, text, mistake, line, cause) => {
  const folder = await designWith(replaced(yaml, text, mistake));
  const { status, stderr } = await curvescope('run', folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${folder}/core.yaml:${line}: `)]);
  expect(stderr).toMatch(cause);
});
