import './keys.css';
import { Fragment, type ReactNode } from 'react';
import { create } from 'zustand';
import { useText } from '../i18n/text';
import { Dialog } from '../widgets/dialog';
import { KEYS } from './keys';

const useKeysShown = create(() => false);
export const showKeys = (): void => useKeysShown.setState(true);

export function KeysDialog(): ReactNode {
  const t = useText();
  if (!useKeysShown()) return null;
  return (
    <Dialog title={t('keys.title')} onClose={() => useKeysShown.setState(false)}>
      <dl className="keys">
        {KEYS.map(([name, keys]) => (
          <Fragment key={name}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(`keys.${name}`)}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
