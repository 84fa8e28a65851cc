import { expect, it } from 'vitest';
import { configureCore, sources } from '#testing';
import { buildModel } from '../pipeline/model';
import { withMemoryLimit } from './yowasp';

it("stops a module's memory at the limit", async () => {
  const model = await buildModel((await configureCore('ckm')).design.hardware(), sources);
  const module = new WebAssembly.Module(withMemoryLimit(model, 2 ** 24));
  const anything = new Proxy({}, { get: () => () => 0 });
  const { memory } = new WebAssembly.Instance(module, new Proxy({}, { get: () => anything }))
    .exports;
  memory.grow((2 ** 24 - memory.buffer.byteLength) / 65_536);
  expect(() => memory.grow(1)).toThrow(RangeError);
});
