/**
 * NIST's ACVP vector sets: ECDSA keyGen, keyVer and sigVer, KAS-ECC CDH-Component and KAS-ECC-SSC. A set
 * holds both questions and answers, or comes as a prompt and its expected results.
 */
import { InputError, quote } from '#base';
import type { AffinePoint } from '#math';
import { isObject, objectsAt, type JsonObject } from '../json';
import { hexAt, messageAt, placeOf, whyNoCoreDoes } from './json-tests';
import { at, type Test, type VectorRecord } from './record';
import { verificationOf } from './signatures';

/** Those in which the secret is one product. */
const PLAIN_SCHEMES = ['ephemeralUnified', 'staticUnified', 'onePassDh'];

const skip = (whySkipped: string): Test => ({ kind: 'other', whySkipped });
const NO_ANSWER = skip('an ACVP prompt holds no answers; give its expected results with it');

export const isAcvp = (set: JsonObject): boolean => 'vsId' in set || 'revision' in set;

/** Only a prompt says which kind of test each group is, and on which curve. */
export function isAnswers(set: JsonObject): boolean {
  const hasNoMore = (group: JsonObject): boolean =>
    ['testType', 'curve', 'domainParameterGenerationMode'].every((name) => !(name in group));
  const { testGroups } = set;
  return Array.isArray(testGroups) && testGroups.filter(isObject).every(hasNoMore);
}

export function areAnswersTo(answers: JsonObject, prompt: JsonObject): boolean {
  const agreeOn = (name: string): boolean => !(name in answers) || answers[name] === prompt[name];
  return (
    isAnswers(answers) &&
    isAcvp(prompt) &&
    !isAnswers(prompt) &&
    ['vsId', 'algorithm', 'mode'].every(agreeOn)
  );
}

function verdictAt(test: JsonObject): boolean {
  if (typeof test.testPassed === 'boolean') return test.testPassed;
  throw new InputError('"testPassed" must be true or false.');
}

function pointAt(test: JsonObject, x: string, y: string): AffinePoint {
  return { x: hexAt(test, x), y: hexAt(test, y) };
}

function readAgreement(group: JsonObject, test: JsonObject): Test {
  if ('scheme' in group && !PLAIN_SCHEMES.includes(String(group.scheme))) {
    return skip(`the secret of the scheme ${quote(String(group.scheme))} is more than one product`);
  }
  if ('hashZ' in test) return skip('the file gives only a hash of the secret');
  if (!('z' in test) || (group.testType === 'VAL' && !('testPassed' in test))) return NO_ANSWER;
  // A name has the key's lifetime in front, or none: ephemeralPrivateIut, privateIut.
  const find = (ending: string): string | undefined =>
    Object.keys(test).find((name) => name.toLowerCase().endsWith(ending.toLowerCase()));
  const point = (name: string): AffinePoint =>
    pointAt(test, find(`${name}X`) ?? `${name}X`, find(`${name}Y`) ?? `${name}Y`);
  const scalar = find('privateIut');
  if (!scalar) return skip('the file withholds the private key');
  return {
    kind: 'agreement',
    k: hexAt(test, scalar),
    own: point('publicIut'),
    peer: point('publicServer'),
    secret: hexAt(test, 'z'),
    valid: !('testPassed' in test) || verdictAt(test),
  };
}

function readVerification(group: JsonObject, test: JsonObject): Test {
  if (!('testPassed' in test)) return NO_ANSWER;
  if ('randomValue' in test) return skip('the message is randomised before it is hashed');
  const [message, r, s] = [messageAt(test, 'message'), hexAt(test, 'r'), hexAt(test, 's')];
  const rest = { key: pointAt(test, 'qx', 'qy'), r, s, valid: verdictAt(test) };
  if (group.componentTest === true) return { kind: 'verification', hash: message, ...rest };
  return verificationOf(String(group.hashAlg), message, rest);
}

function readTest(algorithm: string, group: JsonObject, test: JsonObject): Test {
  if (/^ECDSA keyGen$/i.test(algorithm)) {
    if (!('d' in test || 'qx' in test)) return NO_ANSWER;
    return { kind: 'multiple', k: hexAt(test, 'd'), expected: pointAt(test, 'qx', 'qy') };
  }
  if (/^ECDSA keyVer$/i.test(algorithm)) {
    if (!('testPassed' in test)) return NO_ANSWER;
    return { kind: 'validity', point: pointAt(test, 'qx', 'qy'), valid: verdictAt(test) };
  }
  if (/^ECDSA sigVer$/i.test(algorithm)) return readVerification(group, test);
  const isAgreement = /^KAS-ECC(-SSC| CDH-Component)$/i.test(algorithm);
  return isAgreement ? readAgreement(group, test) : skip(whyNoCoreDoes(algorithm));
}

const testsOf = (set: JsonObject): JsonObject[] =>
  objectsAt(set, 'testGroups').flatMap((group) => objectsAt(group, 'tests'));

/** @param all every set of the file, among which may be this one's answers. */
export function readAcvp(set: JsonObject, all: readonly JsonObject[]): VectorRecord[] {
  if (isAnswers(set)) {
    if (all.some((prompt) => areAnswersTo(set, prompt))) return [];
    const alone = skip("ACVP's expected results name no curve; give their prompt with them");
    return testsOf(set).map((test) => ({ place: placeOf(test), ...alone }));
  }
  const answers = all.filter((each) => areAnswersTo(each, set)).flatMap(testsOf);
  const answerTo = new Map(answers.map((test) => [test.tcId, test]));
  const algorithm = [set.algorithm, set.mode].filter(Boolean).join(' ');
  return objectsAt(set, 'testGroups').flatMap((group) => {
    const name = group.curve ?? group.domainParameterGenerationMode;
    const curve = typeof name === 'string' ? name : undefined;
    return objectsAt(group, 'tests').map((test) => {
      const [place, whole] = [placeOf(test), { ...test, ...answerTo.get(test.tcId) }];
      return { place, curve, ...at(place, () => readTest(algorithm, group, whole)) };
    });
  });
}
