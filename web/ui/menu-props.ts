import type { LucideIcon } from 'lucide-react';

export interface MenuItem {
  readonly label: string;
  /** A second, quieter line. */
  readonly hint?: string;
  run(): void;
}

export interface MenuProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly iconOnly?: boolean;
  /** The edge of the button that the list lines up with. */
  readonly align?: 'start' | 'end';
  readonly items: readonly MenuItem[];
}
