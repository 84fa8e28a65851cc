import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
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

const ARROW_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** A button that opens a list of actions below it. */
export function Menu({
  label,
  icon,
  iconOnly = false,
  align = 'end',
  items,
}: MenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const trigger = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector('button')?.focus(), [open]);

  function close(): void {
    setOpen(false);
    trigger.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Escape') close();
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const index = buttons.indexOf(event.target as HTMLButtonElement);
    buttons.at((index + step) % buttons.length)?.focus();
  }

  const triggerProps = {
    ref: trigger,
    icon,
    disabled: items.length === 0,
    'aria-haspopup': 'menu',
    'aria-expanded': open,
    onClick: () => setOpen(!open),
  } as const;
  return (
    <div
      className={styles.anchor}
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || setOpen(false)}
      // Safari does not focus a clicked button, so the menu would close before the click.
      onMouseDown={(event) => open && event.preventDefault()}
    >
      {iconOnly ? (
        <IconButton label={label} {...triggerProps} />
      ) : (
        <Button variant="quiet" {...triggerProps}>
          {label}
        </Button>
      )}
      {open && (
        <div
          ref={list}
          role="menu"
          aria-label={label}
          className={styles.menu}
          data-align={align}
          onKeyDown={onKeyDown}
        >
          {items.map((item) => (
            <button
              key={item.label}
              type="button"
              role="menuitem"
              tabIndex={-1}
              onClick={() => {
                close();
                item.run();
              }}
            >
              {item.label}
              {item.hint && <small>{item.hint}</small>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
