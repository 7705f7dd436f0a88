import type { ReactNode } from 'react';

/** Answers by label. */
export function AnswerBar(): ReactNode {
  return null;
}
