import { strToU8, zipSync } from 'fflate';
import { designKey, type Configuration } from '#design';
import { connect } from '#engine';
import { exportFiles } from '#export';
import type { Sources } from '#sim';
import { download } from '#ui';

/** Downloads what `curvescope export` writes. */
export async function saveCore(
  { core, parameters }: Configuration,
  sources: Sources,
): Promise<void> {
  const backend = await connect();
  const [model, known, further] = await Promise.all([
    backend.model(core.id, parameters),
    backend.knownSyntheses(core.id),
    backend.exportSources(),
  ]);
  const synthesised =
    known.find((each) => designKey(each.parameters) === designKey(parameters))?.cost ?? null;
  const files = await exportFiles({
    core,
    parameters,
    sources: { ...further, ...sources },
    model,
    synthesised,
  });
  const folder = `curvescope-${core.id}`;
  const entries = Object.entries(files).map(([path, text]) => [`${folder}/${path}`, strToU8(text)]);
  download(
    `${folder}.zip`,
    new Blob([zipSync(Object.fromEntries(entries)) as BlobPart], { type: 'application/zip' }),
  );
}
