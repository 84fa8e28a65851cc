import * as Dropdown from '@radix-ui/react-dropdown-menu';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode } from 'react';
import { Button, IconButton } from './Button';
import styles from './Menu.module.css';

export interface MenuItem {
  readonly label: string;
  /** A second, quieter line. */
  readonly hint?: string;
  run(): void;
}

interface MenuProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly iconOnly?: boolean;
  /** The edge of the button that the list lines up with. */
  readonly align?: 'start' | 'end';
  readonly items: readonly MenuItem[];
}

/** A button that opens a list of actions below it. */
export function Menu({
  label,
  icon,
  iconOnly = false,
  align = 'end',
  items,
}: MenuProps): ReactNode {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild disabled={items.length === 0}>
        {iconOnly ? (
          <IconButton label={label} icon={icon} />
        ) : (
          <Button variant="quiet" icon={icon}>
            {label}
          </Button>
        )}
      </Dropdown.Trigger>
      <Dropdown.Content
        className={styles.menu}
        align={align}
        sideOffset={4}
        collisionPadding={8}
        loop
      >
        {items.map((item) => (
          <Dropdown.Item key={item.label} className={styles.item} onSelect={() => item.run()}>
            {item.label}
            {item.hint && <small>{item.hint}</small>}
          </Dropdown.Item>
        ))}
      </Dropdown.Content>
    </Dropdown.Root>
  );
}
