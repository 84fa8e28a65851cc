import { loadAllCores } from '#cores';
import { buildSite } from '#serve';
import { readSources } from '#tools';
import { SITE_FOLDER } from '../fixtures/browser';
import { shippedCores, shippedLessons } from './contents';

await buildSite({
  out: SITE_FOLDER,
  cores: shippedCores(await loadAllCores()),
  sources: readSources(),
  lessons: shippedLessons(),
  presetsOnly: true,
});
