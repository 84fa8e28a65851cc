import { InputError } from '#base';
import { looksLikeJson, parseJson, type JsonObject } from '../json';
import { looksLikeKeyText } from '../keys/text';
import { ARRAY_REFUSAL, looksLikeArray } from '../numbers';
import { areAnswersTo, isAcvp, isAnswers, readAcvp } from './acvp';
import { looksLikeAssignments, parseAssignments } from './assignments';
import { parseCsv } from './csv';
import { vectorSetsIn } from './json-tests';
import type { Vectors } from './record';
import { readWycheproof } from './wycheproof';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

function explain(text: string): never {
  if (looksLikeKeyText(text)) throw new InputError('This is a key, not a file of test vectors.');
  if (looksLikeJson(text)) {
    throw new InputError(`This JSON has no "testGroups", as Wycheproof's and ACVP's files have.`);
  }
  if (looksLikeArray(text)) throw new InputError(`This ${ARRAY_REFUSAL}.`);
  throw new InputError(
    'This is neither a NIST KeyPair, PKV, SigVer or ECC CDH file, nor JSON of Wycheproof or ACVP, ' +
      'nor a list of k, x and y, nor CSV with a header such as curve,k,x,y,qx,qy.',
  );
}

function readSets(text: string): Vectors | undefined {
  const sets = vectorSetsIn(parseJson(text));
  if (sets.length === 0) return undefined;
  const records = sets.flatMap((set) => (isAcvp(set) ? readAcvp(set, sets) : readWycheproof(set)));
  return { records, notes: [] };
}

/** The format is told from the text, not from the file's name. */
export function parseVectors(text: string): Vectors {
  if (text.trim() === '') throw new InputError('The file is empty.');
  const read = looksLikeJson(text)
    ? readSets
    : looksLikeAssignments(text)
      ? parseAssignments
      : parseCsv;
  const vectors = read(text) ?? explain(text);
  if (vectors.records.length === 0) throw new InputError('The file has no test case.');
  return vectors;
}

function acvpSetsIn({ text }: TextFile): JsonObject[] {
  try {
    return looksLikeJson(text) ? vectorSetsIn(parseJson(text)).filter(isAcvp) : [];
  } catch {
    // The file is refused when its turn comes.
    return [];
  }
}

/** Makes one file of each ACVP prompt and its expected results, where both are among these. */
export function withAnswersJoined(files: readonly TextFile[]): TextFile[] {
  const sets = files.map((file) => (files.length > 1 ? acvpSetsIn(file) : []));
  const promptOf = sets.map((answers) =>
    sets.findIndex(
      (prompts) =>
        answers.every(isAnswers) && answers.some((a) => prompts.some((p) => areAnswersTo(a, p))),
    ),
  );
  return files.flatMap((file, index) => {
    if (promptOf[index] >= 0) return [];
    const parts = [file, ...files.filter((_, other) => promptOf[other] === index)];
    if (parts.length === 1) return file;
    return {
      name: parts.map(({ name }) => name).join(' with '),
      text: `[${parts.map(({ text }) => text).join()}]`,
    };
  });
}
