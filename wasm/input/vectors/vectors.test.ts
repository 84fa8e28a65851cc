import { expect, it } from 'vitest';
import { decodeText } from '../text-file';
import { parseVectors } from './index';

const CSV = 'curve,k,x,y,qx,qy\ntoy5,1,,,5,b\ntoy5,13,5,b,infinity,infinity\n';
const withoutLines = (text) =>
  parseVectors(text).records.map((record) => ({ ...record, place: '' }));
const saved = (text, encoding = 'utf8') => decodeText(Buffer.from(text, encoding));

it('reads CSV', () => {
  expect(parseVectors(CSV).records).toMatchObject([
    {
      place: 'Line 2',
      curve: 'toy5',
      kind: 'multiple',
      k: 1n,
      point: undefined,
      expected: { x: 5n, y: 11n },
    },
    {
      place: 'Line 3',
      curve: 'toy5',
      kind: 'multiple',
      k: 19n,
      point: { x: 5n, y: 11n },
      expected: null,
    },
  ]);
});

it.each([
  ['Windows line ends and a BOM', saved(`\uFEFF${CSV.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 with tabs', saved(`\uFEFF${CSV.replaceAll(',', '\t')}`, 'utf16le')],
  ['semicolons', `sep=;\n${CSV.replaceAll(',', ';')}`],
  ['a title and empty rows', `"Vectors, second set",,\n\n${CSV.replaceAll('\n', '\n,,,,,\n')}`],
  [
    'other letter case',
    CSV.replace('curve,k,x,y,qx,qy', 'Curve, K, X, Y, Qx, QY').replaceAll(',b', ',B'),
  ],
  ['quoted cells', CSV.replace(/[^,\n]+/g, '"$&"')],
  ['other columns in another order', 'note,qy,qx,y,x,k,curve\n"a\nb",b,5,,,1,toy5\n,,,b,5,13,toy5'],
])('reads CSV with %s like a clean file', (_, text) => {
  expect(withoutLines(text)).toEqual(withoutLines(CSV));
});

it('names what it does not use', () => {
  expect(parseVectors('My vectors\nk,qx,qy,cycles\n1,5,b,61').notes).toEqual([
    'Not used: the line 1.',
    'Not used: the column "cycles".',
  ]);
});

it('decodes a long run of carriage returns', () => {
  expect(saved(`a${'\r'.repeat(1e6)}b\r\r\nc`)).toBe(`a${'\n'.repeat(1e6)}b\nc`);
});

it("reads NIST's three formats", () => {
  const text = `# CAVS\n[K-163]\n[B.4.2 Key Pair Generation]\nN = 1\n\nd = 0b1\nQx = 2\nQy = 3\n
[P-521]\nQx = 4\nQy = 5\nResult = F (2 - Point not on curve)\n
COUNT = 0\nQCAVSx = 1\nQCAVSy = 2\ndIUT = 3\nQIUTx = 4\nQIUTy = 5\nZIUT = 6`;
  expect(parseVectors(text).records).toMatchObject([
    { place: 'Line 6', curve: 'K-163', kind: 'multiple', k: 0xb1n, expected: { x: 2n, y: 3n } },
    { place: 'Line 11', curve: 'P-521', kind: 'validity', point: { x: 4n, y: 5n }, valid: false },
    {
      place: 'Line 16',
      curve: 'P-521',
      kind: 'agreement',
      k: 3n,
      peer: { x: 1n, y: 2n },
      own: { x: 4n, y: 5n },
      secret: 6n,
    },
  ]);
});

it.each([
  ['', /empty/],
  ['hello', /neither a NIST/],
  ['curve,k,qx,qy\n', /no test case/],
  ['curve,k,qy\ntoy5,1,5', /Line 1: the header lacks qx/],
  ['k,ux,uy,qx,qy\n1,5,b,5,b', /Line 1: .*"ux" and "uy"/],
  ['[P-256,SHA-256]\nMsg = 00\nd = 1\nQx = 2\nQy = 3\nk = 4\nR = 5\nS = 6', /tests signing/],
  ['const uint8_t k[] = { 0x01, 0x02, 0x03, 0x04 };', /array/],
  [
    'Title\ncurve,k,qx,qy,note\ntoy5,1,5,b,"a\nb"\ntoy5,1.2E+48,5,b',
    /Line 5: k: .* scientific notation/,
  ],
  ['curve,k,qx,qy\ntoy5,1', /Line 2: the row has 2 cells/],
  ['curve,k,qx,qy\ntoy5,1,5,', /Line 2: qy is empty/],
  ['curve,k,qx,qy\ntoy5,"1,5,b', /Line 2: a quotation mark/],
  ['[B-163]\nd = 1\nQx = 2\n\nd = 1\nQx = 2\nQy = 3', /Line 2: .* has no Qy/],
  ['[B-163]\nd = 1\nQx = 2z\nQy = 3', /Line 3: Qx/],
])('refuses %j with its line and cause', (text, cause) => {
  expect(() => parseVectors(text)).toThrow(cause);
});
