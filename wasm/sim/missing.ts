import type { Manifest } from './manifest';

/** Something asked for a name that the RTL lacks, most likely after an edit. */
export class MissingNameError extends Error {
  override readonly name = 'MissingNameError';

  /** @param wanted such as "signal u_key.bit_q". */
  constructor(readonly wanted: string) {
    super(`The RTL has no ${wanted}.`);
  }
}

export function constantOf({ constants }: Pick<Manifest, 'constants'>, name: string): number {
  if (!Object.hasOwn(constants, name)) throw new MissingNameError(`constant ${name}`);
  return constants[name];
}
