import { Menu as Dropdown, MenuItem as Item } from '@szhsin/react-menu';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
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
  const button = ({ open }: { open: boolean }): ReactElement => {
    const state = { 'aria-haspopup': true, 'aria-expanded': open, disabled: items.length === 0 };
    return iconOnly ? (
      <IconButton label={label} icon={icon} {...state} />
    ) : (
      <Button variant="quiet" icon={icon} {...state}>
        {label}
      </Button>
    );
  };
  return (
    <Dropdown
      aria-label={label}
      menuButton={button}
      menuClassName={styles.menu}
      align={align}
      gap={4}
      boundingBoxPadding="8"
      overflow="auto"
      unmountOnClose
    >
      {items.map((item, index) => (
        <Item key={index} className={styles.item} onClick={() => item.run()}>
          {item.label}
          {item.hint && <small>{item.hint}</small>}
        </Item>
      ))}
    </Dropdown>
  );
}
