import type { ReactNode } from 'react';

/** A view's scrolling area. Its rows hold still under the pointer. */
export function RowList({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="row-list">
      <div>{children}</div>
    </div>
  );
}
