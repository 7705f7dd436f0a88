import { type ComponentProps, type ReactNode, useState } from 'react';
import { isSendKey } from '../widgets/fields';

interface SavedInputProps extends Omit<ComponentProps<'input'>, 'value'> {
  value: string | number;
  onSave(text: string): Promise<unknown>;
}

/** Saves on Enter and on leaving, so that half a value is never in force. A refused one gives way to the saved one. */
export function SavedInput({ value, onSave, ...rest }: SavedInputProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  async function save(): Promise<void> {
    if (draft === undefined) return;
    // An emptied number field means nothing, least of all 0.
    if (draft !== String(value) && (draft !== '' || typeof value === 'string')) await onSave(draft.trim());
    setDraft((latest) => (latest === draft ? undefined : latest));
  }
  return (
    <input
      className="input"
      type={typeof value === 'number' ? 'number' : 'text'}
      {...rest}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={save}
      onKeyDown={(event) => {
        if (isSendKey(event)) void save();
        if (event.key !== 'Escape' || draft === undefined) return;
        event.preventDefault();
        setDraft(undefined);
      }}
    />
  );
}
