import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: ['{wasm,web}/**/*.test.{ts,tsx}'],
    // By default one processor is left free, which would be half of a small machine.
    maxWorkers: availableParallelism(),
    // Many tests compile or synthesise hardware when the cache is cold.
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});
