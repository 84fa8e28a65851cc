import type { ReactNode } from 'react';

/** Says what can be done with a picture, and so stays out of a saved one. */
export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <span data-export="skip">{children}</span>;
}
