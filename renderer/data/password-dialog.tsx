import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { errorText, useText } from '../i18n/text';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { TextField } from '../widgets/fields';

interface PasswordDialogProps {
  job: 'backUp' | 'restore';
  file: string;
  /** If it is refused, the dialog stays and says why. */
  onSubmit(password: string): Promise<void>;
  onClose(): void;
}

export function PasswordDialog({ job, file, onSubmit, onClose }: PasswordDialogProps): ReactNode {
  const t = useText();
  const form = useId();
  const [password, setPassword] = useState('');
  const [again, setAgain] = useState('');
  const [error, setError] = useState<string>();
  const [working, setWorking] = useState(false);
  const isNew = job === 'backUp';

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (working) return;
    if (isNew && again !== password) return setError(t('data.passwordsDiffer'));
    setError(undefined);
    setWorking(true);
    await onSubmit(password).then(onClose, (refused) => setError(errorText(refused)));
    setWorking(false);
  }

  return (
    <Dialog
      title={t(`data.${job}Title`)}
      onClose={() => working || onClose()}
      actions={
        <>
          <Button disabled={working} onClick={onClose}>
            {t('data.cancel')}
          </Button>
          <Button
            type="submit"
            form={form}
            variant={isNew ? 'primary' : 'danger'}
            disabled={working || !password}
          >
            {t(working ? 'data.working' : `data.${job}Confirm`)}
          </Button>
        </>
      }
    >
      <form id={form} className="data-form" onSubmit={submit}>
        <p className="dim">{file}</p>
        <p>{t(`data.${job}Body`)}</p>
        <TextField
          type="password"
          label={t('data.password')}
          value={password}
          error={isNew ? undefined : error}
          onChange={({ target }) => setPassword(target.value)}
        />
        {isNew && (
          <TextField
            type="password"
            label={t('data.passwordAgain')}
            value={again}
            error={error}
            onChange={({ target }) => setAgain(target.value)}
          />
        )}
      </form>
    </Dialog>
  );
}
