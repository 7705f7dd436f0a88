import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode, Suspense } from 'react';
import { messageOf } from '#core/refusal';
import { t } from '../i18n/text';
import { Button } from './button';
import { Empty } from './empty';

/** Waits for a view that loads late, and keeps one that fails from blanking the whole window. */
export class FaultBoundary extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError = (error: unknown): { cause: string } => ({ cause: messageOf(error) });

  override render(): ReactNode {
    const { cause } = this.state;
    if (cause === undefined) return <Suspense>{this.props.children}</Suspense>;
    return (
      <Empty icon={TriangleAlert} title={t('window.fault')}>
        {cause}
        <Button onClick={() => location.reload()}>{t('window.reload')}</Button>
      </Empty>
    );
  }
}
