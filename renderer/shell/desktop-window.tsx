import './shell.css';
import { Settings, X } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { AnswerBar } from '../answer-bar/answer-bar';
import { requestDesktop } from '../client/desktop';
import { useText } from '../i18n/text';
import { PairingRequests } from '../remote/pairing-requests';
import { FooterStatus } from '../sessions/footer-status';
import { openPage, useNavigation } from '../state/navigation';
import { IconButton } from '../widgets/button';
import { Toasts } from '../widgets/toasts';
import { OfflineBanner } from './offline-banner';
import { ProjectSwitcher } from './project-switcher';
import { SettingsPage } from './settings-page';
import { Tabs } from './tabs';

export function DesktopWindow(): ReactNode {
  const t = useText();
  const pages = useNavigation((state) => state.pages);
  if (pages.length > 0) {
    return (
      <div className="window">
        <Suspense key={pages.length}>{pages.at(-1)}</Suspense>
        <Toasts />
      </div>
    );
  }
  return (
    <div className="window">
      <div className="pane">
        <header className="title-bar">
          <h1 className="visually-hidden">Docket</h1>
          <ProjectSwitcher />
          <IconButton
            className="end"
            icon={X}
            label={t('window.hide')}
            onClick={() => requestDesktop('hide', undefined)}
          />
        </header>
        <Tabs>
          <OfflineBanner />
          <PairingRequests />
        </Tabs>
        <Toasts />
        <AnswerBar />
        <footer className="footer">
          <div className="footer-status">
            <FooterStatus />
          </div>
          <IconButton
            icon={Settings}
            label={t('window.settings')}
            onClick={() => openPage(<SettingsPage />)}
          />
        </footer>
      </div>
    </div>
  );
}
