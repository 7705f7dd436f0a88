import type { ReactNode } from 'react';
import { AnswerBar } from '../answer-bar/answer-bar';
import { useKeyboard } from '../keyboard/use-keyboard';
import { OfflineBanner } from '../shell/offline-banner';
import { Tabs } from '../shell/tabs';
import { Toasts } from '../widgets/toasts';

export function Workspace(): ReactNode {
  useKeyboard();
  return (
    <div className="window">
      <div className="pane">
        <Tabs>
          <OfflineBanner />
        </Tabs>
        <Toasts />
        <AnswerBar />
      </div>
    </div>
  );
}
