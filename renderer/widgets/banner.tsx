import type { ReactNode } from 'react';
import { classes } from './classes';

interface BannerProps {
  tone?: 'warn';
  actions?: ReactNode;
  children: ReactNode;
}

/** A notice across the top of a view. */
export function Banner({ tone, actions, children }: BannerProps): ReactNode {
  return (
    <div className={classes('banner', tone && `banner-${tone}`)} role="status">
      <div>{children}</div>
      {actions && <div className="actions">{actions}</div>}
    </div>
  );
}
