import { buildSite } from '../../wasm/build/site';
import { readSources } from '../../wasm/build/sources';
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
