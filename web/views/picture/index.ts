export { asButton } from './as-button';
export { Bits } from './Bits';
export { Label } from './Label';
export { Legend } from './Legend';
export { Picture } from './Picture';
export { Pointable } from './Pointable';
export { reveal } from './reveal';
export { firstThatFits, monoCharacters, shorten, textWidth } from './text-width';
export { usePictureExport } from './use-picture-export';
