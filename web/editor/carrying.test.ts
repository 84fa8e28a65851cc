import fc from 'fast-check';
import { deflateSync, strToU8, zipSync } from 'fflate';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { configureCore, sources } from '#testing';
import { curvescope, EXAMPLES, folderWith } from '#testing/command-line';
import { readDesign, readSentDesign } from '#tools';
import { folderOf, variantFolder } from './folders';
import { packedForLink, unpackedFromLink } from './link-packing';
import { filesInZip, zipOf } from './zip';

const FOLDER = { 'core.yaml': 'sources: [rtl/m.v]\n', 'rtl/m.v': 'module m; // é\nendmodule\n' };

function zipped(files) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries));
}
const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));

describe('a zip', () => {
  it.each(
    Object.entries({
      'as the page saves it': () => zipOf('mine', FOLDER),
      'of the files alone': () => zipped(FOLDER),
      'from the Finder': () =>
        zipped({
          ...below('a b/', FOLDER),
          '__MACOSX/a b/._core.yaml': 'x',
          'a b/.DS_Store': 'x',
          'a b/': '',
        }),
      'from PowerShell': () =>
        zipped({
          'a\\Core.YAML': FOLDER['core.yaml'],
          'a\\rtl\\m.v': Buffer.from(`\ufeff${FOLDER['rtl/m.v']}`, 'utf16le'),
        }),
      'with a picture': () => zipped({ ...FOLDER, 'plot.png': Uint8Array.of(137, 0, 0, 1) }),
    }),
  )('%s gives the same folder', (_, make) => {
    expect(filesInZip(make(), 'a.zip')).toEqual(FOLDER);
  });

  it('keeps the files that its design names above its folder', () => {
    const zip = zipped({
      'all/m.v': 'module',
      'all/mine/core.yaml': 'sources: [../m.v]',
      'all/top/core.yaml': 'extends: ladder\nmultiplier: ../mine',
    });
    expect(filesInZip(zip, 'a.zip')).toEqual({
      'core.yaml': 'extends: ladder\nmultiplier: all/mine\n',
      'all/mine/core.yaml': 'sources: [../m.v]',
      'all/m.v': 'module',
    });
  });

  it.each([
    ['holds no core.yaml', zipped({ 'm.v': '' })],
    [
      'several designs: a/core.yaml, b/core.yaml',
      zipped({ ...below('a/', FOLDER), ...below('b/', FOLDER) }),
    ],
    ['cannot be unpacked', zipOf('mine', FOLDER).subarray(0, 100)],
    ['1 MB of text', zipped({ ...FOLDER, 'big.hex': new Uint8Array(3e7) })],
  ])('is refused: %s', (reason, zip) => {
    expect(() => filesInZip(zip, 'a.zip')).toThrow(reason);
  });
});

describe('a link', () => {
  it('carries any text, and is refused wherever it is cut', () => {
    const property = fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (text, cut) => {
      const files = { ...FOLDER, 'rtl/m.v': text };
      const packed = packedForLink(files);
      expect(unpackedFromLink(packed)).toEqual(files);
      expect(() => unpackedFromLink(packed.slice(0, cut % (packed.length - 4)))).toThrow(
        'cut short',
      );
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('takes a changed file of ours, and not all of them', () => {
    expect(packedForLink({ ...FOLDER, alu: sources['cores/ladder/ladder_alu.sv'] })).not.toBeNull();
    expect(packedForLink(sources)).toBeNull();
  });

  it.each([{ '../out.v': '' }, { '/etc/x': '' }, { 'a.v': 1 }, { 'a.v': ' '.repeat(5e6) }])(
    'refuses files that no folder holds (%#)',
    (odd) => {
      const packed = Buffer.from(
        deflateSync(strToU8(JSON.stringify({ ...FOLDER, ...odd }))),
      ).toString('base64url');
      expect(() => unpackedFromLink(packed)).toThrow('damaged');
    },
  );
});

describe('the folder that an edit starts from', () => {
  it.each([
    ['ladder', { curve: 'toy11', segments: 2 }],
    ['ffcp', { poly: '17,3,0', 'curve-a': '1', 'curve-b': '10' }],
    ['ckm', { width: 7 }],
  ])('is %s as it was on screen', async (core, settings) => {
    const configuration = await configureCore(core, settings);
    const folder = await folderWith(variantFolder(configuration, 'No: 1 # mine'));
    expect((await readDesign(folder, { sources })).title).toBe('No: 1 # mine');
    const report = (await curvescope('run', folder, '--json')).json();
    expect(report).toMatchObject({ parameters: configuration.parameters, matchesReference: true });
  });

  it.each(['my-mul', 'koblitz-ladder', 'ladder-with-my-mul'])(
    'is the same hardware as %s',
    async (example) => {
      const { own } = await readDesign(join(EXAMPLES, example), { sources });
      const copy = await readSentDesign('copy', folderOf(own, 'Copy'), { sources });
      const { files, given, parameters, ports, defaults, multiplier } = own;
      expect({ ...copy.own, multiplier: copy.own.multiplier?.timings }).toEqual(
        expect.objectContaining({
          name: 'Copy',
          files,
          given,
          multiplier: multiplier?.timings,
          ...(ports ? { parameters, ports } : { defaults }),
        }),
      );
    },
  );
});

it('reads no file of this computer for a design that the page sent', async () => {
  const files = { 'core.yaml': `sources: [${join(EXAMPLES, 'gf_mul.v')}]` };
  await expect(readSentDesign('sent', files, { sources })).rejects.toThrow('There is no file');
});
