import { expect } from '@playwright/test';

/** Three agents in two projects, one of them blocked: what the docs show. */
export async function postSample(docket) {
  const billing = docket.repository('billing');
  const cache = await docket.agent({ name: 'claude-code' });
  const cleanup = await docket.agent({ name: 'codex-mcp-client', cwd: billing });
  const i18n = await docket.agent({ name: 'gemini-cli-mcp-client' });
  await cache.update({ title: 'tenant-cache' });
  await cleanup.update({ title: 'cleanup' });
  await i18n.update({ title: 'i18n' });
  const [profile, , , , , , , endpoint, tenant, queue] = await cache.add(
    { list: 'L', text: 'Profile the slow route' },
    { list: 'U', text: 'Move the cache behind one interface', rank: 1 },
    { list: 'L', text: 'Add tests for eviction', rank: 2 },
    { list: 'L', text: 'Warm the cache after a deploy', rank: 3 },
    { list: 'W', text: 'Deploy to staging', reason: 'release freeze until 11:00', rank: 4 },
    { list: 'P', text: 'Dark logo' },
    { list: 'P', text: 'Rename the keys' },
    { list: 'Q', text: 'Keep the old endpoint for one release?', lean: 'Yes, and log its callers.', rank: 3 },
    {
      list: 'Q',
      text: 'Should the cache key include the tenant id?',
      lean: 'Yes: two tenants can share a route.',
      rank: 1,
    },
    {
      list: 'Q',
      text: 'Which queue for the retry jobs?',
      options: ['Postgres', 'Redis', 'SQS'],
      lean: 'Postgres',
      rank: 2,
    },
  );
  await cache.update({ close: [profile] });
  const [drop, secret] = await cleanup.add(
    { list: 'R', text: 'Drop the unused `legacy_orders` table?', stakes: 'high' },
    { list: 'N', text: 'Add the webhook secret in the console', open: 'https://example.com/webhooks' },
    { list: 'U', text: 'Find the callers of each old table' },
  );
  const [checkout] = await i18n.add({ list: 'V', text: 'The checkout page reads right in German' });
  const blocked = cleanup.wait({ labels: [drop] });
  // The wait dies with its bridge when nothing answers it.
  blocked.catch(() => {});
  await expect.poll(async () => (await docket.list('--all')).some((item) => item.blocked)).toBe(true);
  return { cache, cleanup, i18n, blocked, endpoint, tenant, queue, drop, secret, checkout };
}
