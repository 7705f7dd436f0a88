import type { ReactNode } from 'react';
import { RowList } from '../widgets/row-list';
import { WorkersSection } from '../workers/workers-section';

export function PlanView(): ReactNode {
  return (
    <RowList>
      <WorkersSection />
    </RowList>
  );
}
