/** Local storage may be blocked, full or damaged. The page then simply forgets. */

export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`curvescope.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(`curvescope.${key}`, JSON.stringify(value));
  } catch {
    // The value still holds in memory until the tab is closed.
  }
}
