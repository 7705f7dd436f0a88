import type { HostsView } from '#core/api/hosts';
import type { HostReport } from '#core/hosts/connection';
import { HOST_IDS, type HostId } from '#core/hosts/ids';
import { configSnippet, connectHost, disconnectHost, setupFor } from '#mcp/hosts/connect/connect';
import { RULES } from '#mcp/hosts/connect/rules';
import { hostStatus } from '#mcp/hosts/connect/status';
import { writeLauncher } from '#mcp/link/launcher';

export async function connect(home: string, host: HostId, rules?: boolean): Promise<HostReport> {
  await writeLauncher(home);
  return connectHost(host, setupFor(home), { rules });
}

export const disconnect = (home: string, host: HostId): Promise<HostReport> =>
  disconnectHost(host, setupFor(home));

export async function hostsView(home: string): Promise<HostsView> {
  const setup = setupFor(home);
  const hosts = await Promise.all(HOST_IDS.map((host) => hostStatus(host, setup)));
  return { hosts, snippet: configSnippet(setup), rules: RULES };
}
