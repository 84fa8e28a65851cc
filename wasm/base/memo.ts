/** Remembers a pure function of plain data. Charts ask for the same structures over and over. */
export function memoise<Arguments extends unknown[], Value>(
  compute: (...values: Arguments) => Value,
): (...values: Arguments) => Value {
  const known = new Map<string, Value>();
  return (...values) => {
    const key = JSON.stringify(values);
    if (!known.has(key)) known.set(key, compute(...values));
    return known.get(key) as Value;
  };
}
