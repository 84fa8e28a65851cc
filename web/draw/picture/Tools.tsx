import type { ReactNode } from 'react';
import { Toolbar } from '#ui';

/** A picture's toolbar. A saved picture keeps its legend and its words, but not its controls. */
export function Tools({ children }: { children: ReactNode }): ReactNode {
  return (
    <div data-export="tools">
      <Toolbar>{children}</Toolbar>
    </div>
  );
}
