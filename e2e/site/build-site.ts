import { buildSite } from '../../wasm/serve/site';
import { readSources } from '../../wasm/tools/sources';
import { loadAllCores } from '../../wasm/cores/registry';
import { SITE_FOLDER } from '../fixtures/browser';
import { shippedCores, shippedLessons } from './contents';

await buildSite({
  out: SITE_FOLDER,
  cores: shippedCores(await loadAllCores()),
  sources: readSources(),
  lessons: shippedLessons(),
  presetsOnly: true,
});
