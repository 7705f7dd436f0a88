import { type ReactNode, useState } from 'react';
import { useText } from '../i18n/text';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { Switch } from '../widgets/fields';
import type { Act } from './use-installation';

export function UninstallDialog({ act, onClose }: { act: Act; onClose(): void }): ReactNode {
  const t = useText();
  const [purge, setPurge] = useState(false);
  const uninstall = (): void => {
    onClose();
    void act(purge ? 'purge' : 'uninstall');
  };
  return (
    <Dialog
      title={t('install.uninstallTitle')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('install.cancel')}</Button>
          <Button variant="danger" onClick={uninstall}>
            {t(purge ? 'install.confirmPurge' : 'install.confirm')}
          </Button>
        </>
      }
    >
      <p>{t('install.uninstallBody')}</p>
      <Switch label={t('install.purge')} checked={purge} onChange={setPurge} />
    </Dialog>
  );
}
