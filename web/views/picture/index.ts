export { asButton } from './as-button';
export { Label } from './Label';
export { Legend } from './Legend';
export { Picture } from './Picture';
export { firstThatFits, monoCharacters, shorten, textWidth } from './text-width';
export { usePictureExport } from './use-picture-export';
