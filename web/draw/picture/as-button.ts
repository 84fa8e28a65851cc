import type { KeyboardEvent, SVGAttributes } from 'react';

/** Spread on an SVG group to make it a button, for pointer and keyboard alike. */
export function asButton(
  label: string,
  action: () => void,
): Omit<SVGAttributes<SVGGElement>, 'target'> {
  return {
    role: 'button',
    tabIndex: 0,
    'aria-label': label,
    onClick: action,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      // Space would otherwise also start playback.
      event.preventDefault();
      event.stopPropagation();
      action();
    },
  };
}
