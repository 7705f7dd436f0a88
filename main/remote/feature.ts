import type { FSWatcher } from 'chokidar';
import type { remoteCommands, remoteQueries } from '#core/api/remote';
import { PERSON_OR_AGENT } from '#core/api/spec';
import { refusal } from '#core/i18n/refuse';
import { joinServer, leaveServer, pairedServer } from '#mcp/link/remote-join';
import { pairingPath } from '#mcp/link/remote-pairing';
import { LEAVE_PATH, PAIR_PATH } from '#mcp/link/sign-pairing';
import type { App, Caller, Feature } from '../app/app';
import { Forbidden } from '../app/dispatcher';
import { Lan } from '../server/lan';
import type { Route } from '../server/route';
import { watchWithin } from '../settings/watch';
import { limitedRoutes } from './attempts';
import { Devices } from './devices';
import { Invitations } from './invitations';
import { signedRequests } from './signed';

/** A browser's token can be overheard, so it never decides who else comes in. */
function notForBrowsers<Input, Output>(
  handler: (input: Input, caller: Caller) => Output,
): (input: Input, caller: Caller) => Output {
  return (input, caller) => {
    if (caller.source === 'dashboard')
      throw new Forbidden('Devices are managed in the window or with `docket pair`, not from a browser.');
    return handler(input, caller);
  };
}

export function remoteFeature(app: App): Feature<typeof remoteCommands, typeof remoteQueries> {
  const { home, events } = app;
  const lan = new Lan(app);
  const devices = new Devices(app);
  const invitations = new Invitations(app, devices);
  const { envelope, alive } = signedRequests(app, devices);
  const limited = limitedRoutes(app.now);
  let closeLan: (() => Promise<void>) | undefined;
  let watcher: FSWatcher | undefined;

  const pairingChanged = (): void => events.emit({ type: 'stale', query: 'server' });

  const leave: Route = {
    method: 'POST',
    path: LEAVE_PATH,
    roles: PERSON_OR_AGENT,
    async handle(context, { device = '' }) {
      if (!devices.find(device)) throw refusal('remote.refusal.noDevice');
      await devices.revoke(device);
      return context.json({ ok: true });
    },
  };

  return {
    commands: {
      inviteDevice: notForBrowsers(({ role }, { device }) => invitations.invite(role, device)),
      revokeDevice: notForBrowsers(({ id }) => {
        if (!devices.find(id)) throw refusal('remote.refusal.noDevice');
        return devices.revoke(id);
      }),
      joinServer: (joining) => joinServer(home, joining).finally(pairingChanged),
      leaveServer: () => leaveServer(home).finally(pairingChanged),
    },
    queries: {
      access: notForBrowsers(async () => ({ lan: await lan.status(), devices: devices.list(), knocks: [] })),
      server: async () => (await pairedServer(home)) ?? null,
    },
    routes: [alive, leave, limited(PAIR_PATH, (context) => invitations.accept(context))],
    envelope,
    async start(listener) {
      await devices.load();
      closeLan = await lan.serve(listener);
      watcher = watchWithin(home, [pairingPath(home)], pairingChanged);
    },
    stop: () => Promise.all([closeLan?.(), watcher?.close()]),
  };
}
