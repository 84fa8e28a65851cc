import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { relative, resolve } from 'node:path';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.test.tsx', 'wasm/testing/**'];

/** A folder may import those before it, and only through their entry points. */
const WASM = [
  'base',
  'math',
  'input',
  'microcode',
  'sim',
  'design',
  'lib',
  'cores',
  'space',
  'leakage',
  'lessons',
  'export',
  'proof',
];
const NODE_ONLY = ['tools', 'serve', 'cli', 'tasks', 'testing'];
const WEB = ['ui', 'engine', 'state', 'draw', 'views', 'cores'];
const PAGES = ['editor', 'workbench', 'space', 'explorer', 'lessons', 'app'];

const LAYERS = [
  ...WASM.map((name) => ({ folder: `wasm/${name}`, entry: `#${name}` })),
  ...NODE_ONLY.map((name) => ({ folder: `wasm/${name}`, entry: `#${name}`, inNode: true })),
  ...WEB.map((name) => ({ folder: `web/${name}`, entry: name === 'cores' ? '#none' : `#${name}` })),
  ...PAGES.map((name) => ({ folder: `web/${name}`, entry: `#pages/${name}` })),
];

const layerRules = LAYERS.map(({ folder, inNode }, place) => {
  const isWeb = folder.startsWith('web/');
  const forbidden = LAYERS.filter((layer, index) => index > place || (isWeb && layer.inNode));
  const patterns = [
    {
      // The page runs the tools' pipeline in a worker.
      regex: `^(?!${folder === 'web/engine' ? '#tools/browser' : '#none'})(${forbidden.map(({ entry }) => entry).join('|') || '#none'})(/|$)`,
      message: 'Imports run one way; see docs/architecture.md.',
    },
    !inNode && { regex: '^node:', message: 'This code also runs in the browser.' },
    !isWeb && { regex: '^react', message: 'React belongs in web/.' },
    // The page's own folders for the cores may reach theirs.
    !folder.endsWith('/cores') && { regex: '^#cores/', message: 'Shared code names no core.' },
  ];
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] },
  };
});

/** @type {import('eslint').Rule.RuleModule} */
const useEntryPoints = {
  create(context) {
    const folderOf = (path) =>
      /^(wasm|web)\/(cores\/\w+\/|\w+\/)/.exec(relative(import.meta.dirname, path) + '/')?.[0];
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return;
      const [from, to] = [context.filename, resolve(context.filename, '..', source.value)].map(
        folderOf,
      );
      if (to && to !== from && !(from === 'wasm/cores/' && to.startsWith(from)))
        context.report({ node: source, message: `Import ${to} through its entry point.` });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration': check };
  },
};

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
  {
    // The bootstrap is plain JavaScript that runs before TypeScript can.
    files: ['**/*.{ts,tsx}'],
    plugins: { local: { rules: { 'use-entry-points': useEntryPoints } } },
    rules: { 'local/use-entry-points': 'error' },
  },
);
