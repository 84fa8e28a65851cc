import memoize from 'memoize';
import QuickLRU from 'quick-lru';

/** Remembers a pure function of plain data. Charts ask for the same structures over and over. */
export function memoise<Arguments extends unknown[], Value>(
  compute: (...values: Arguments) => Value,
  keyOf: (values: Arguments) => string = JSON.stringify,
  maxSize = 20_000,
): (...values: Arguments) => Value {
  return memoize(compute, { cacheKey: keyOf, cache: new QuickLRU({ maxSize }) });
}

/** Remembers a function of one object for as long as that object lives. */
export function perObject<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  return memoize(compute, { cache: new WeakMap() });
}

/** Works a value out when it is first asked for. Far cheaper to set up than `memoise`, so each design of a chart may have its own. */
export function once<Value extends object>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}
