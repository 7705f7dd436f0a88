import { goAheadOnLean, ruleMayAnswer } from '#core/decisions/rule';
import { MINUTE, SECOND } from '#core/limits';
import type { Item } from '#core/model/item';
import { isLive } from '#core/model/session';
import type { App } from '../app/app';

/** Time is counted in steps of at most this, so that a step which spans a sleep adds next to nothing. */
const STEP_MS = 10 * SECOND;

interface Pending {
  item: Item;
  leftMs: number;
}

/** Lets low-stakes questions go ahead where the person has a rule for it. No timer runs while there are none. */
export function runRules(app: App): () => void {
  const { store, settings } = app;
  /** By number and rev, since new wording starts the count again. So do Undo and a restart. */
  let awakeMs = new Map<string, number>();
  let timer: NodeJS.Timeout | undefined;
  let countedTo = app.now();
  const keyOf = (item: Item): string => `${item.number}.${item.rev}`;

  function pending(): Pending[] {
    return store.all().flatMap(({ project, items, sessions }) => {
      const afterMs = settings.forProject(project).leanAfterMinutes * MINUTE;
      if (afterMs === 0) return [];
      return items
        .filter((item) => ruleMayAnswer(item) && isLive(sessions.find(({ id }) => id === item.session)))
        .map((item) => ({ item, leftMs: afterMs - (awakeMs.get(keyOf(item)) ?? 0) }));
    });
  }

  function step(): void {
    clearTimeout(timer);
    const passed = Math.max(0, Math.min(app.now() - countedTo, STEP_MS));
    countedTo = app.now();
    for (const [key, counted] of awakeMs) awakeMs.set(key, counted + passed);
    const waiting = pending();
    awakeMs = new Map(waiting.map(({ item }) => [keyOf(item), awakeMs.get(keyOf(item)) ?? 0]));

    for (const { item } of waiting.filter(({ leftMs }) => leftMs <= 0)) {
      store
        .change(item.project, (draft) => goAheadOnLean(draft, item, settings.translator(draft.project)))
        .catch((error) => app.log.error('rule', error));
    }
    if (waiting.length > 0)
      timer = setTimeout(
        step,
        Math.min(...waiting.map(({ leftMs }) => (leftMs > 0 ? leftMs : STEP_MS)), STEP_MS),
      ).unref();
  }

  const subscriptions = [app.events.on((event) => event.type === 'patch' && step()), settings.onChange(step)];
  step();
  return () => {
    clearTimeout(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
