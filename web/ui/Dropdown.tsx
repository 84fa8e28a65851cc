import { Menu, MenuItem as Item, type MenuInstance } from '@szhsin/react-menu';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { MenuProps } from './menu-props';
import styles from './Menu.module.css';

export interface DropdownProps extends Pick<MenuProps, 'label' | 'align' | 'items'> {
  button(state: { open: boolean }): ReactElement;
  /** Whether the press that brought it was a key's, which puts the focus on the first item. */
  readonly byKey: boolean;
}

/** It takes the place of its button at the first press, and so starts open. */
export function Dropdown({ label, align = 'end', items, button, byKey }: DropdownProps): ReactNode {
  const menu = useRef<MenuInstance>(null);
  useEffect(() => menu.current!.openMenu(byKey ? 'first' : undefined), [byKey]);
  return (
    <Menu
      aria-label={label}
      instanceRef={menu}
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
    </Menu>
  );
}
