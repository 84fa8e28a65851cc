import { describe, expect, it } from 'vitest';
import { configureCore, sources } from '#testing';

describe('a configuration', () => {
  it.each([
    [{ curve: 'B-163', processors: 2, split: 'cyclic' }, /cyclic split needs a Koblitz curve/],
    [{ curve: 'sect239k1' }, /normal basis, and has none for this field of 239 bits/],
    [{ curve: 'P-256' }, /only a binary field/],
    [{ digit: 164 }, /digit must be a whole number from 1 to 163/],
    [{ processors: 2, converters: 3 }, /converters must be a whole number from 1 to 2/],
    [{ processors: 2, split: 'cyclic', k: '1,2' }, /takes one scalar/],
  ])('that cannot work is refused with the reason: %j', async (settings, reason) => {
    await expect(configureCore('fap', settings)).rejects.toThrow(reason);
  });

  it.each([
    ['  same_y = A == 0\n', '', /koblitz.ucode:\d+: The controller needs the test "same_y"/],
    ['X = Z^2 + b', 'X = Z^2 + 1', /koblitz.ucode:\d+: The storage holds no constants/],
    ['C = B * Z', 'C = (same_x ? B : A) * Z', /Only the controller can steer a choice/],
  ])('is refused for a listing with %j changed', async (before, after, reason) => {
    const file = 'cores/fap/koblitz.ucode';
    const edited = { ...sources, [file]: sources[file].replace(before, after) };
    const build = async () => (await configureCore('fap', {}, edited)).design.hardware().generate();
    await expect(build()).rejects.toThrow(reason);
  });

  it('counts its precomputed points, and says what they assume', async () => {
    const { warnings, design } = await configureCore('fap', {
      curve: 'B-163',
      processors: 4,
      split: 'window',
    });
    expect(warnings.join()).toMatch(/fixed base point.*precomputed/);
    const { blocks, assumes } = design.costModel('kp');
    expect(blocks.map(({ id }) => id)).toEqual(expect.arrayContaining(['points', 'basis']));
    expect(assumes).toMatch(/fixed base point/);
  });
});
