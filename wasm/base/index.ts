export { BuildError, nullIfUnbuildable } from './build-error';
export { InputError, quote } from './input-error';
export { memoise, once, perObject } from './memo';
export { nextTask } from './next-task';
export { shellWord } from './shell-word';
