import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, createContext, type ReactNode, useContext } from 'react';
import { classes } from './classes';

/** True inside a row that is ignoring input. */
export const Guarded = createContext(false);

export interface ButtonProps extends ComponentProps<'button'> {
  /** `lead` looks plain until its row has the keyboard, and then primary. */
  variant?: 'plain' | 'primary' | 'lead' | 'quiet' | 'link' | 'danger';
  icon?: LucideIcon;
  /** The key that presses it while its row has the keyboard. */
  shortcut?: string;
}

/** A disabled one is `aria-disabled`, so that it keeps the focus. */
export function Button({
  variant = 'plain',
  icon: Icon,
  shortcut,
  disabled,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  const ignoring = useContext(Guarded) || disabled;
  return (
    <button
      type="button"
      {...rest}
      className={classes('button', variant, disabled && 'disabled', className)}
      aria-disabled={ignoring || undefined}
      aria-keyshortcuts={shortcut}
      onClick={ignoring ? (event) => event.preventDefault() : onClick}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={classes('icon', className)}
      {...rest}
    />
  );
}
