/** Listing -> operations -> schedule -> registers -> ROM. docs/microcode.md explains each step. */
export * from './addition-chain';
export * from './dataflow';
export * from './expression';
export * from './listing';
export { scheduleLoop } from './loop';
export * from './lower';
export * from './machine';
export * from './registers';
export * from './rom';
export { schedule } from './schedule';
export * from './source';
export * from './systemverilog';
