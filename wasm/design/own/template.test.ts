import { expect, it } from 'vitest';
import { sources } from '#testing';
import { curvescope, folderWith, replaced } from '#testing/command-line';
import { readSentDesign } from '#tools';
import { moduleTemplate } from './template';

const FIELDS = [{ curve: 'K-163' }, { poly: '8,4,3,1,0' }, { prime: 'd01' }, { curve: 'P-256' }];
const CASES = ['add', 'sqr', 'mul', 'inv', 'kp'].flatMap((does) =>
  FIELDS.filter((field) => does !== 'kp' || field.curve).map((field, index) => ({
    does,
    field,
    isClocked: index % 2 === 0,
  })),
);

it.each(CASES)('has the ports of $does in $field', async (choices) => {
  const { own } = await readSentDesign('new', moduleTemplate({ top: 'mine', ...choices }), {
    sources,
  });
  expect(own).toMatchObject({ top: 'mine', does: choices.does });
  expect('done' in own.ports).toBe(choices.isClocked);
});

it.each([true, false])(
  'is wrong until its one line is written (clocked: %s)',
  async (isClocked) => {
    const files = moduleTemplate({ top: 'mine', does: 'mul', field: { prime: 'd01' }, isClocked });
    const isRight = async (text) =>
      (await curvescope('run', await folderWith({ ...files, 'mine.sv': text }), '--json')).json()
        .matchesReference;
    expect(await isRight(files['mine.sv'])).toBe(false);
    expect(
      await isRight(replaced(files['mine.sv'], 'a & b', "12'(24'(a) * 24'(b) % 24'(Prime))")),
    ).toBe(true);
  },
);

it.each(['2fast', 'a.b', 'x'.repeat(41)])('refuses the name %s', (top) => {
  expect(() => moduleTemplate({ top, does: 'mul', field: FIELDS[0], isClocked: true })).toThrow(
    "A module's name",
  );
});
