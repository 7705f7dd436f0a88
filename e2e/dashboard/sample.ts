import type { Scratch } from '../support/scratch';

const pull = (number: number, title: string, status: string, more = {}) => ({
  kind: 'pr',
  title,
  status,
  link: `https://github.com/example/storefront/pull/${number}`,
  source: 'GitHub',
  ...more,
});
const REVIEW = { attention: true, note: 'Checks pass. The release waits on it.' };

export const YESTERDAY = {
  title: 'Storefront, Monday',
  sections: [
    {
      title: 'Open',
      items: [
        pull(412, 'Key the cache by tenant', 'draft'),
        pull(398, 'Retry failed webhooks', 'open'),
        pull(390, 'Remove the old checkout', 'open'),
        { kind: 'ticket', id: 'SHOP-88', title: 'Refunds round down', status: 'in progress', source: 'Jira' },
      ],
    },
  ],
};

export const TODAY = {
  title: 'Storefront, Tuesday morning',
  summary: 'One review blocks the release. The webhook retries are ready, and `main` is green.',
  highlights: ['The tenant cache is ready for your review', 'The old checkout is gone: 4,100 lines fewer'],
  metrics: [
    { label: 'Open pull requests', value: 3 },
    { label: 'Merged this week', value: 11 },
    { label: 'Failing checks', value: 1 },
    { label: 'Median review', value: '5 h' },
  ],
  sources: ['GitHub', 'git', { name: 'Jira', ok: false, error: 'the token has expired' }],
  sections: [
    { title: 'Waiting for you', items: [pull(412, 'Key the cache by tenant', 'review requested', REVIEW)] },
    {
      title: 'Underway',
      items: [
        pull(398, 'Retry failed webhooks', 'open'),
        pull(415, 'Translate the receipt mails', 'checks failing'),
        { kind: 'commit', id: '9f31c2e', title: 'Pin the payments client', source: 'git' },
      ],
    },
  ],
};

export const publish = (agent, digest: object) =>
  agent.call('docket_digest', { action: 'publish', digest: JSON.stringify(digest) });

/** Adds a task and gives its label. */
export const addTask = async (agent, fields: object) =>
  /T\d+/.exec(await agent.call('docket_task', { action: 'add', ...fields }))[0];

/** Two projects with tasks T1 to T5, the threads Q6, R7, U8 and L9, and two digests. */
export async function sampleDocket(docket: Scratch) {
  docket.git(docket.project, 'remote', 'add', 'origin', 'git@github.com:example/storefront.git');
  const claude = await docket.agent({ name: 'claude-code', session: 'one' });
  const codex = await docket.agent({
    name: 'codex-mcp-client',
    session: 'two',
    cwd: docket.repository('billing'),
  });
  await addTask(claude, {
    title: 'Evict the cache when a tenant is deleted',
    description: 'Entries outlive the tenant by up to an hour. See `cache/keys.ts`.',
    priority: 'high',
    dueDate: 'yesterday',
    category: 'cache',
    sourceUrl: 'https://github.com/example/storefront/issues/231',
  });
  await addTask(claude, { title: 'Add a load test for checkout', dueDate: 'in 2 weeks' });
  await addTask(claude, {
    title: 'Try a darker logo',
    list: 'backlog',
    sourceUrl: 'obsidian://open?vault=Notes&file=Logo',
  });
  await addTask(codex, {
    title: 'Send invoices as PDF',
    sourceUrl: 'https://example.slack.com/archives/C1/p2',
  });
  await addTask(codex, { title: 'Drop the unused currency column', priority: 'low', list: 'backlog' });
  await claude.call('docket_task', { action: 'claim', label: 'T2' });
  await claude.update({
    title: 'tenant-cache',
    add: [
      {
        list: 'Q',
        text: 'Should the cache key include the tenant id?',
        lean: 'Yes: two tenants can share a route.',
      },
      { list: 'R', text: 'Drop the unused `legacy_orders` table?' },
      { list: 'U', text: 'Move the cache behind one interface' },
      { list: 'L', text: 'Add tests for eviction' },
    ],
  });
  await publish(claude, YESTERDAY);
  await publish(claude, TODAY);
  return { claude, codex };
}

/** Tasks T1 to T`count`, sent 250 at a time so that the store batches their writes. */
export async function manyTasks(docket: Scratch, count: number) {
  const topics = ['webhooks', 'invoices', 'search', 'checkout', 'refunds'];
  const add = (number: number) =>
    docket.api('send', 'addTask', {
      title: `Look into ${topics[number % 5]}, part ${number} of many`,
      description: number % 3 ? '' : 'Back off for **up to an hour**, then park the event in `dead_letters`.',
      sourceUrl: number % 4 ? '' : `https://github.com/example/storefront/issues/${number}`,
      scope: { name: 'storefront' },
    });
  for (let first = 1; first <= count; first += 250)
    await Promise.all(Array.from({ length: Math.min(250, count - first + 1) }, (_, at) => add(first + at)));
}
