/** Whatever a person drops or pastes: keys, a point, test vectors, or hardware. */
import { InputError } from '#base';
import { CORE_FILE } from '#design/own';
import { connect } from '#engine';
import {
  looksLikeKey,
  parseKeyFile,
  parseVectors,
  readableText,
  requireFileSize,
  withAnswersJoined,
  type TextFile,
} from '#input';
import { HAND_IN_FORMAT } from '#lessons';
import { filesInZip } from '#pages/editor';
import { messageOf } from '#state';
import { startCheck, type VectorFile } from './check-run';
import { importKeys, readPoint, type ImportedKey } from './import-keys';
import { openSketch } from './open-sketch';
import { useWorkbench } from './store';

const HARDWARE = /\.(s?vh?|vhdl?|zip)$|^core\.yaml$/i;
const ZIP = /\.zip$/i;
const PASTED = 'pasted text';
/** Plain, or as a literal of Verilog or VHDL. */
const ONE_NUMBER = /^\s*(?:0x|\d*'h|\d*x")?[\da-f][\s\da-f:_]*"?$/i;

async function bytesOf(file: File): Promise<Uint8Array> {
  requireFileSize('The file', file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new InputError('It cannot be read. If it is a folder, drop the files in it.');
  });
  return new Uint8Array(buffer);
}

async function importHardware(files: readonly File[]): Promise<void> {
  if (!(await connect()).canBuild)
    throw new InputError(
      'This site cannot build hardware. Drop the files on the page of a local Curvescope, or use "curvescope add".',
    );
  const zip = files.find(({ name }) => ZIP.test(name));
  if (zip && files.length > 1) throw new InputError(`Drop ${zip.name} on its own.`);
  if (zip) return openSketch(filesInZip(await bytesOf(zip), zip.name));
  const read = async (file: File) => ({
    name: file.name,
    text: readableText(await bytesOf(file), file.name),
  });
  const dropped = await Promise.all(files.map(read));
  if (dropped.some(({ name }) => name === CORE_FILE))
    return openSketch(Object.fromEntries(dropped.map(({ name, text }) => [name, text])));
  useWorkbench.setState({ dialog: 'add', dropped });
}

/**
 * A refused file does not hold up the others. Refusals show beside the results of any vectors, and
 * are otherwise thrown as an `InputError`.
 */
export async function importFiles(files: readonly File[]): Promise<void> {
  if (files.some(({ name }) => HARDWARE.test(name))) return importHardware(files);
  const keys: ImportedKey[] = [];
  const notes: string[] = [];
  const texts: TextFile[] = [];
  const vectors: VectorFile[] = [];
  const refused: { name: string; refusal: string }[] = [];
  const attempt = async (name: string, work: () => unknown): Promise<void> => {
    try {
      await work();
    } catch (error) {
      refused.push({ name, refusal: messageOf(error) });
    }
  };

  async function read(file: File): Promise<unknown> {
    const bytes = await bytesOf(file);
    if (!looksLikeKey(bytes)) {
      const text = readableText(bytes, 'The file');
      if (text.includes(HAND_IN_FORMAT))
        throw new InputError('It is a hand-in. Open its lesson, and choose “Restore from a file”.');
      return ONE_NUMBER.test(text.trim())
        ? keys.push(readPoint(text))
        : texts.push({ name: file.name, text });
    }
    const found = parseKeyFile(bytes);
    keys.push(
      ...found.keys.map((key) => ({ ...key, file: file.name === PASTED ? undefined : file.name })),
    );
    return notes.push(...found.notes);
  }

  for (const file of files) await attempt(file.name, () => read(file));
  for (const { name, text } of withAnswersJoined(texts)) {
    await attempt(name, () => vectors.push({ name, ...parseVectors(text) }));
  }
  const keyFiles = [...new Set(keys.map(({ file }) => file ?? PASTED))].join(', ');
  if (keys.length > 0) await attempt(keyFiles, () => importKeys(keys, notes));
  if (vectors.length > 0) return startCheck(vectors, refused);
  if (refused.length === 0) return;
  const lines = refused.map(({ name, refusal }) =>
    name === PASTED ? refusal : `${name}: ${refusal}`,
  );
  const taken =
    files.length > refused.length &&
    keys.length > 0 &&
    !refused.some(({ name }) => name === keyFiles);
  throw new InputError([...lines, ...(taken ? [`Only ${keyFiles} was imported.`] : [])].join(' '));
}

export async function importPasted(): Promise<void> {
  await importFiles([new File([useWorkbench.getState().pasted], PASTED)]);
  if (useWorkbench.getState().dialog !== 'check') useWorkbench.setState({ pasted: '' });
}
