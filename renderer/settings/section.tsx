import { ChevronRight } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';

/** A folded part of the settings. What is in it neither loads nor asks anything until it is opened. */
export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <section className="settings-section">
      <h2>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {title}
          <ChevronRight aria-hidden />
        </button>
      </h2>
      {open && (
        <div className="settings-group">
          <Suspense>{children}</Suspense>
        </div>
      )}
    </section>
  );
}
