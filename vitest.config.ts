import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: ['{wasm,web}/**/*.test.{ts,tsx}'],
    // Many tests compile or synthesise hardware when the cache is cold.
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});
