const COUNT = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** 12,369 */
export function formatCount(value: number): string {
  return COUNT.format(value);
}
