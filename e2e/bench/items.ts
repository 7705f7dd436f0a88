// Items of the length and mix that agents write.
import type { Agent } from '../support/agent';

const ITEMS = [
  { list: 'Q', text: 'Key the rate limit by tenant or by API key?', lean: 'By tenant, since keys rotate' },
  { list: 'L', text: 'Move the checkout tests onto the new fixtures' },
  { list: 'R', text: 'Drop the unused `legacy_orders` table in this migration' },
  { list: 'L', text: 'Add an index on `orders.created_at`' },
  { list: 'Q', text: 'Which queue for the retry jobs?', lean: 'Postgres', options: ['Postgres', 'Redis'] },
  { list: 'U', text: 'Rewrite the refund handler around idempotency keys' },
  { list: 'C', text: 'Refunds older than 90 days stay manual, as they are today' },
  { list: 'W', text: 'Publish the client package', reason: 'The release job is red on main' },
  { list: 'V', text: 'The invoice PDF now shows tax for each line' },
  { list: 'N', text: 'Add the webhook secret to the staging environment' },
];

export const [QUESTION] = ITEMS;

export const items = (count: number) => Array.from({ length: count }, (_, at) => ITEMS[at % ITEMS.length]);

export async function fill(agent: Agent, count: number) {
  for (let left = count; left > 0; left -= 200) await agent.add(...items(Math.min(left, 200)));
}
