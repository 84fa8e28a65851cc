import { create } from 'zustand';
import { readStored, writeStored } from './storage';

export type Theme = 'light' | 'dark';

const useThemeStore = create<Theme>(() => 'light');

function apply(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useThemeStore.setState(theme, true);
}

/** Follows the system until the person chooses. */
export function startTheme(): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  const follow = (): void => {
    const stored = readStored('theme');
    if (stored === 'light' || stored === 'dark') apply(stored);
    else apply(systemIsDark.matches ? 'dark' : 'light');
  };
  systemIsDark.addEventListener('change', follow);
  follow();
}

export function chooseTheme(theme: Theme): void {
  writeStored('theme', theme);
  apply(theme);
}

/** A canvas redraws when this changes. */
export function useTheme(): Theme {
  return useThemeStore();
}

/** The present value of a token such as `--accent`, for drawing on a canvas. */
export function readToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}
