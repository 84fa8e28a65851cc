/** The React app: compiled by Vite in a checkout, and ready-made in an installed package. */
import { cp } from 'node:fs/promises';
import type { Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { PACKAGE_ROOT } from '#tools';
import type { Handler } from './server/api';

const IS_CHECKOUT = import.meta.url.endsWith('.ts');
const BUNDLED_APP = join(PACKAGE_ROOT, 'dist/app');
const VITE_CONFIG = { configFile: join(PACKAGE_ROOT, 'vite.config.ts'), logLevel: 'warn' } as const;

export async function appHandler(server: Server): Promise<Handler> {
  if (!IS_CHECKOUT) return sirv(BUNDLED_APP, { etag: true });
  const { createServer } = await import('vite');
  const vite = await createServer({
    ...VITE_CONFIG,
    server: { middlewareMode: true, hmr: { server } },
  });
  return vite.middlewares;
}

export async function writeApp(outDir: string): Promise<void> {
  if (!IS_CHECKOUT) return cp(BUNDLED_APP, outDir, { recursive: true });
  const { build } = await import('vite');
  await build({ ...VITE_CONFIG, build: { outDir } });
}
