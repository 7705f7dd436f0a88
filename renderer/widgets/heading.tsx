import type { ReactNode } from 'react';

/** A section's heading. `end` sits at its far side: a count, or a `link` button. */
export function Heading({ children, end }: { children: ReactNode; end?: ReactNode }): ReactNode {
  return (
    <div className="heading">
      <h2>{children}</h2>
      {end}
    </div>
  );
}
