import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject('web'),
  publicDir: inProject('public'),
  cacheDir: inProject('.cache/vite'),
  // Relative addresses let the site work under any sub-path.
  base: './',
  plugins: [react()],
  // WebKit evaluates a worker's entry again if a chunk imports it, which would make a second
  // copy of every curve. So all that the cores share with the entry goes into a chunk of its own.
  worker: {
    format: 'es',
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'session', test: /engine\/session|cores\/registry/ }] },
      },
    },
  },
  // A library that Vite met only when a panel first loaded would make it reload the page.
  optimizeDeps: { entries: ['index.html', '**/*.{ts,tsx}', '!**/*.test.*'] },
  build: {
    outDir: inProject('dist/app'),
    emptyOutDir: true,
    target: 'es2022',
    // Both keep the first view small. The browsers that can run a model preload modules themselves.
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { chunkFileNames: 'assets/[hash].js' } },
    // The largest chunk holds the lessons' typesetting, and loads only with them.
    chunkSizeWarningLimit: 800,
  },
});
