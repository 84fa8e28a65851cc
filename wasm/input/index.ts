export { parseByteString, parseHash, writeByteString } from './byte-strings';
export { CUSTOM_CURVE_NAMES, customCurve, customCurveSettings } from './custom-curve';
export { keySettings, looksLikeKey, parseKeyFile, requireKeyCurve, type Key } from './keys';
export {
  ARRAY_REFUSAL,
  looksLikeArray,
  parseBinary,
  parseDecimal,
  parseNumber,
  writeNumber,
} from './numbers';
export { parsePoint } from './points';
export { decodeText, readableText, requireFileSize } from './text-file';
export { parseVectors, withAnswersJoined, type TextFile } from './vectors';
export type {
  Agreement,
  Exchange,
  Multiple,
  Test,
  Verification,
  VectorRecord,
  Vectors,
} from './vectors/record';
