/**
 * A scalar read from a key file stays out of every link, which holds a placeholder instead. The
 * scalar itself lives only in this tab's memory.
 */
import { create } from 'zustand';

const PLACEHOLDER = /^key-file-(\d+)$/;

interface PrivateScalar {
  readonly hex: string;
  /** The person has asked for it in links. */
  readonly revealed: boolean;
}

export const usePrivateScalars = create<{ scalars: readonly PrivateScalar[] }>(() => ({
  scalars: [],
}));

const eachScalar = (list: string, change: (scalar: string) => string): string =>
  list.split(',').map(change).join();

export function keepPrivate(hex: string): void {
  usePrivateScalars.setState(({ scalars }) => ({
    scalars: [...scalars, { hex, revealed: false }],
  }));
}

export function reveal(list: string): void {
  usePrivateScalars.setState(({ scalars }) => ({
    scalars: scalars.map((scalar) =>
      list.split(',').includes(scalar.hex) ? { ...scalar, revealed: true } : scalar,
    ),
  }));
}

/** @param list the value of `k`: scalars in hex, separated by commas. */
export function withPlaceholders(list: string): string {
  const { scalars } = usePrivateScalars.getState();
  return eachScalar(list, (scalar) => {
    const index = scalars.findLastIndex(({ hex, revealed }) => hex === scalar && !revealed);
    return index < 0 ? scalar : `key-file-${index + 1}`;
  });
}

/** A placeholder from another tab stays as it is. */
export function withoutPlaceholders(list: string): string {
  const { scalars } = usePrivateScalars.getState();
  return eachScalar(
    list,
    (scalar) => scalars[Number(PLACEHOLDER.exec(scalar)?.[1]) - 1]?.hex ?? scalar,
  );
}

export function hasPlaceholder(list = ''): boolean {
  return list.split(',').some((scalar) => PLACEHOLDER.test(scalar));
}
