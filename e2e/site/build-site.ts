import { join } from 'node:path';
import { loadAllCores } from '#cores';
import { buildSite } from '#serve';
import { PACKAGE_ROOT, readDesign, readSources } from '#tools';
import { SITE_FOLDER } from '../fixtures/browser';
import { shippedCores, shippedLessons, WITH_TOOLS } from './contents';

const sources = readSources();
const own = await readDesign(join(PACKAGE_ROOT, 'docs/examples/koblitz-ladder'), { sources });

await buildSite({
  out: SITE_FOLDER,
  cores: [...shippedCores(await loadAllCores()), own],
  sources,
  lessons: shippedLessons(),
  reach: 'presets',
  withTools: WITH_TOOLS,
});
