import pMemoize from 'p-memoize';
import QuickLRU from 'quick-lru';
import { perObject } from '#base';
import { designKey, type Core, type Parameters } from '#design';
import type { Sources } from '#sim';

const KEPT_DESIGNS = 500;

/**
 * Remembers what follows from a design's RTL alone, which spares compiling its microcode again.
 * A failure is not remembered.
 */
export function perDesign<Value>(
  compute: (core: Core, parameters: Parameters, sources: Sources) => Promise<Value>,
): typeof compute {
  const memories = perObject((sources: Sources) =>
    perObject((core: Core) =>
      pMemoize((parameters: Parameters) => compute(core, parameters, sources), {
        cacheKey: ([parameters]) => designKey(parameters),
        cache: new QuickLRU({ maxSize: KEPT_DESIGNS }),
      }),
    ),
  );
  return (core, parameters, sources) => memories(sources)(core)(parameters);
}
