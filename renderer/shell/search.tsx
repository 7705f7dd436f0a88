import { Search, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useText } from '../i18n/text';
import { focusFirstRow } from '../keyboard/focus';
import { setSearch, useNavigation } from '../state/navigation';
import { IconButton } from '../widgets/button';
import { isComposing } from '../widgets/fields';

const takeFocus = (field: HTMLInputElement | null): void => field?.focus();

function onKeyDown(event: KeyboardEvent): void {
  if (isComposing(event) || (event.key !== 'ArrowDown' && event.key !== 'Enter')) return;
  event.preventDefault();
  focusFirstRow();
}

export function SearchButton(): ReactNode {
  const t = useText();
  const open = useNavigation((state) => state.search !== undefined);
  return (
    <IconButton
      icon={Search}
      label={t('search.name')}
      shortcut={open ? undefined : '/'}
      aria-expanded={open}
      onClick={() => setSearch(open ? undefined : '')}
    />
  );
}

/** Filters whichever tab is in view. */
export function SearchField(): ReactNode {
  const t = useText();
  const search = useNavigation((state) => state.search);
  if (search === undefined) return null;
  return (
    <search className="search">
      <input
        ref={takeFocus}
        type="search"
        className="input"
        aria-label={t('search.name')}
        aria-keyshortcuts="/"
        placeholder={t('search.name')}
        maxLength={500}
        spellCheck={false}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={onKeyDown}
      />
      <IconButton icon={X} label={t('search.close')} onClick={() => setSearch(undefined)} />
    </search>
  );
}
