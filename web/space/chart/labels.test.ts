import { expect, test } from 'vitest';
import { SeededRandom } from '#math';
import { LabelPlacer, type Box } from './labels';

const overlap = (a: Box, b: Box) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

test.each([3, 60, 600])('among %i marks, a label covers none and no other label', (count) => {
  const random = new SeededRandom(count);
  const below = (limit: number) => Number(random.below(BigInt(10 * limit))) / 10;
  const plot = { width: 600, height: 400 };
  let placed = 0;
  for (let round = 0; round < 20; round++) {
    const placer = new LabelPlacer(plot);
    const discs = Array.from({ length: count }, () => ({
      left: below(300),
      top: below(400),
      radius: 2 + below(7),
    }));
    const taken: Box[] = discs.map(({ left, top, radius }) => {
      placer.avoidDisc(left, top, radius);
      return { left: left - radius, top: top - radius, width: 2 * radius, height: 2 * radius };
    });
    for (const disc of discs.slice(0, 10)) {
      const box = placer.placeBeside(disc, 30 + below(100));
      if (!box) continue;
      expect(taken.filter((other) => overlap(box, other))).toEqual([]);
      expect(Math.min(box.left, box.top)).toBeGreaterThanOrEqual(0);
      expect(box.left + box.width).toBeLessThanOrEqual(plot.width);
      expect(box.top + box.height).toBeLessThanOrEqual(plot.height);
      taken.push(box);
      placed++;
    }
  }
  expect(placed).toBeGreaterThanOrEqual(60);
});
