import { expect } from 'vitest';
import { eachOf } from '#testing';
import { curvescope } from '#testing/command-line';

const SAMPLE = [
  '--does mul --curve toy11 --segments 3 --stages 2',
  '--does sqr --curve B-163',
  '--does inv --curve toy11 --segments 2 --stages 3 --cascade 4',
];
const LARGE = ['mul', 'sqr', 'inv'].map((does) => `--does ${does} --curve B-571 --segments 8`);

eachOf([...SAMPLE, ...LARGE], SAMPLE)(
  'is right on edge cases and random inputs: %s',
  async (flags) => {
    const { json } = await curvescope(`check units ${flags} --random 50 --json`);
    expect(json()).toMatchObject({ failed: 0, skipped: 0 });
    expect(json().passed).toBeGreaterThan(50);
  },
);
