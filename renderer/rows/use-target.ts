import { type RefObject, useEffect, useRef } from 'react';
import type { Item } from '#core/model/item';
import { useNavigation } from '../state/navigation';

/** Takes the keyboard when the person is sent to this item. */
export function useTarget({ number }: Item): RefObject<HTMLElement | null> {
  const row = useRef<HTMLElement>(null);
  const wanted = useNavigation(({ target }) => target?.item === number && !target.reached);
  useEffect(() => {
    if (!wanted) return;
    row.current?.focus();
    useNavigation.setState({ target: { item: number, reached: true } });
  }, [wanted, number]);
  return row;
}
