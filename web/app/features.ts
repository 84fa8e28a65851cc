/** A module whose one function returns a vector, which only an engine with SIMD accepts. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
  253, 98, 11,
];

const FEATURES: Record<string, () => boolean> = {
  WebAssembly: () => typeof WebAssembly === 'object',
  'WebAssembly SIMD': () =>
    typeof WebAssembly !== 'object' || WebAssembly.validate(new Uint8Array(SIMD_PROBE)),
  'Web Workers': () => typeof Worker === 'function',
  ResizeObserver: () => typeof ResizeObserver === 'function',
  'the dialog element': () => typeof HTMLDialogElement === 'function',
  'JavaScript 2023 (Array.toSorted)': () => 'toSorted' in Array.prototype,
};

export function missingFeatures(): string[] {
  return Object.keys(FEATURES).filter((name) => !FEATURES[name]());
}
