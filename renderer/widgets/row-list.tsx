import type { ReactNode } from 'react';
import { steadyRows } from './steady-rows';

const steady = (scroller: HTMLDivElement): (() => void) =>
  steadyRows(scroller, scroller.firstElementChild as HTMLElement);

/** A view's scrolling area. Its rows hold still under the pointer. */
export function RowList({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="row-list" ref={steady}>
      <div>{children}</div>
    </div>
  );
}
