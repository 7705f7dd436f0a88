import { type Client, dispatchOver, unwrap } from '#core/api/client';
import type { DesktopApi } from '#core/desktop';

export function ipcClient(api: DesktopApi): Client {
  return {
    ...dispatchOver(async (kind, name, input) => unwrap(await api.call(kind, name, input))),
    subscribe: (listener) => api.subscribe(listener),
  };
}
