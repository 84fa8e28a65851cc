/** How Verilated C++ is compiled, by whichever compiler. */
import type { Sources } from '#sim';
import { atFixedAddress, STORAGE } from './fixed-address';

export const CPP_FOLDER = 'cpp';
export const UNITY_FILE = 'unity.cpp';
export const HARNESS_FILES = ['harness.cpp', 'model.cpp', 'model.h', 'toggles.h'];
export const STACK_BYTES = 4 << 20;
export const INITIAL_HEAP_BYTES = 1 << 20;

/** Each compiler adds its own level of optimisation. */
export const COMPILE_FLAGS = [
  ...['-std=c++17', '-msimd128', '-fno-exceptions', '-w'],
  ...['-DVL_IGNORE_UNKNOWN_ARCH', '-DVL_NO_LEGACY', '-DVL_TIME_CONTEXT'],
];

/** One translation unit parses the headers once. Code that runs only at start-up is not optimised. */
export function withUnityFile(cpp: Sources): Sources {
  const units = Object.keys(cpp)
    .filter((path) => path.endsWith('.cpp'))
    .sort();
  const include = (path: string): string => `#include "${path}"`;
  const lines = [
    ...STORAGE,
    ...units.filter((path) => !path.includes('__Slow')).map(include),
    include('model.cpp'),
    '#pragma clang optimize off',
    ...units.filter((path) => path.includes('__Slow')).map(include),
    '',
  ];
  return { ...atFixedAddress(cpp), [UNITY_FILE]: lines.join('\n') };
}
