import type { AppEvent } from '#core/api/events';

type Listener = (event: AppEvent) => void;

export interface Events {
  emit(event: AppEvent): void;
  on(listener: Listener): () => void;
}

/** A listener that throws is reported, and keeps the event from no other. */
export function createEvents(onError: (error: unknown) => void): Events {
  const listeners = new Set<Listener>();
  return {
    emit(event) {
      for (const listener of [...listeners]) {
        try {
          listener(event);
        } catch (error) {
          onError(error);
        }
      }
    },
    on(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
