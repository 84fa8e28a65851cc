import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.test.tsx', 'wasm/testing/**'];

/** Imports run one way: each layer names the layers that it must not reach. */
const FORBIDDEN_LAYERS = {
  'wasm/math': ['input', 'sim', 'microcode', 'cores', 'build', 'cli', 'web'],
  'wasm/input': ['sim', 'microcode', 'cores', 'build', 'cli', 'web'],
  'wasm/sim': ['microcode', 'cores', 'build', 'cli', 'web'],
  'wasm/microcode': ['sim', 'cores', 'build', 'cli', 'web'],
  'wasm/cores': ['build', 'cli', 'web'],
  'wasm/build': ['cli', 'web'],
  'wasm/cli': ['web'],
  web: ['build', 'cli'],
};
const NODE_LAYERS = ['wasm/build', 'wasm/cli'];

const layerRules = Object.entries(FORBIDDEN_LAYERS).map(([layer, forbidden]) => ({
  files: [`${layer}/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(wasm/)?(${forbidden.join('|')})/`,
            message: 'Imports run one way; see docs/architecture.md.',
          },
          ...(NODE_LAYERS.includes(layer)
            ? []
            : [{ regex: '^node:', message: 'This code also runs in the browser.' }]),
          ...(layer === 'web' ? [] : [{ regex: '^react', message: 'React belongs in web/.' }]),
        ],
      },
    ],
  },
}));

export default defineConfig(
  globalIgnores(['dist', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...TESTS, 'e2e/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['web/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  layerRules,
);
