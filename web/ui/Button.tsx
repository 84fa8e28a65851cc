import type { LucideIcon } from 'lucide-react';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import styles from './Button.module.css';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'outline' | 'quiet' | 'primary';
  readonly icon?: LucideIcon;
}

export function Button({
  variant = 'outline',
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  // Toolbars render again with every step, and their icons are most of that work.
  const icon = useMemo(() => Icon && <Icon aria-hidden />, [Icon]);
  return (
    <button type="button" className={`${styles.button} ${styles[variant]} ${className}`} {...rest}>
      {icon}
      {children}
    </button>
  );
}

/** A square button whose label is its accessible name and its tooltip. */
export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={`${styles.square} ${className}`}
      {...rest}
    />
  );
}
