import { create } from 'zustand';

/** The numbers of the items in view whose present wording has been on screen. */
export const useSeen = create<{ numbers: ReadonlySet<number> }>(() => ({ numbers: new Set() }));

const awaited = new WeakMap<Element, number>();

const observer = new IntersectionObserver((entries) => {
  const arrived = entries.flatMap(
    ({ target, isIntersecting }) => (isIntersecting && awaited.get(target)) || [],
  );
  if (arrived.length > 0) useSeen.setState(({ numbers }) => ({ numbers: new Set([...numbers, ...arrived]) }));
});

/** Counts an item as seen from when the element with its words comes on screen, until the returned function is called. */
export function watchSeen(words: Element, item: number): () => void {
  awaited.set(words, item);
  observer.observe(words);
  return () => {
    awaited.delete(words);
    observer.unobserve(words);
    const numbers = new Set(useSeen.getState().numbers);
    if (numbers.delete(item)) useSeen.setState({ numbers });
  };
}
