import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { Button, IconButton, type ButtonProps } from './Button';
import type { DropdownProps } from './Dropdown';
import type { MenuProps } from './menu-props';

/** A button that opens a list of actions below it. The list's library is no part of the first view. */
export function Menu({ icon, iconOnly = false, ...list }: MenuProps): ReactNode {
  const { label, items } = list;
  const [loaded, setLoaded] = useState<{ List: ComponentType<DropdownProps>; byKey: boolean }>();
  const [isLost, setLost] = useState(false);

  function button({ open }: { open: boolean }, handlers?: ButtonProps): ReactElement {
    const state = {
      'aria-haspopup': true,
      'aria-expanded': open,
      disabled: items.length === 0,
      ...handlers,
    };
    return iconOnly ? (
      <IconButton {...state} label={label} icon={icon} />
    ) : (
      <Button {...state} variant="quiet" icon={icon}>
        {label}
      </Button>
    );
  }

  function load(byKey: boolean): void {
    import('./Dropdown').then(
      ({ Dropdown }) => setLoaded({ List: Dropdown, byKey }),
      () => setLost(true),
    );
  }

  if (loaded) return <loaded.List {...list} button={button} byKey={loaded.byKey} />;
  if (isLost) return <Button onClick={() => location.reload()}>Not downloaded: reload</Button>;
  return button(
    { open: false },
    {
      onClick: ({ detail }) => load(detail === 0),
      onKeyDown(event) {
        if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
        event.preventDefault();
        load(true);
      },
    },
  );
}
