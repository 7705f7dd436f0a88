// The diff view and the forms load only when one is opened.
import './workers.css';
import { lazy } from 'react';
import { openPage } from '../state/navigation';
import type { DelegateProps } from './delegate-page';

const DelegatePage = lazy(async () => ({ default: (await import('./delegate-page')).DelegatePage }));
const ReviewPage = lazy(async () => ({ default: (await import('./review-page')).ReviewPage }));
const PeekPage = lazy(async () => ({ default: (await import('./peek-page')).PeekPage }));

export const openDelegate = (props: DelegateProps): void => openPage(<DelegatePage {...props} />);
export const openReview = (worker: string, version: number): void =>
  openPage(<ReviewPage worker={worker} first={version} />);
export const openPeek = (worker: string): void => openPage(<PeekPage worker={worker} />);
