import { expect, test } from 'vitest';
import { labelOf } from '../labels';
import { item } from '../testing/items';
import { planOf } from './plan';

const labels = (items) => items.map((each) => labelOf(each));

test('a plan is one ranked list, with finished steps last and pinned items apart', () => {
  const plan = planOf(
    [
      item('L1', { state: 'done', rank: 1 }),
      item('L2', { rank: 3 }),
      item('N3', { rank: 2 }),
      item('P4'),
      item('L5'),
      item('U6'),
      item('L7', { state: 'dropped' }),
      item('L8', { state: 'cleared' }),
      item('Q9'),
      item('L10', { session: 'b' }),
    ],
    'a',
  );
  expect(labels(plan.steps)).toEqual(['N3', 'L2', 'U6', 'L5', 'L1', 'L7']);
  expect(labels(plan.pinned)).toEqual(['P4']);
  expect([plan.done, plan.total]).toEqual([1, 5]);
});

test("next up is the first step that is not blocked, parked or the person's", () => {
  const held = [item('W1', { rank: 1 }), item('P2', { rank: 2 }), item('N3', { rank: 3 })];
  expect(planOf(held, 'a').nextUp).toBeUndefined();
  expect(planOf([...held, item('L4', { rank: 5 }), item('L5', { rank: 4 })], 'a').nextUp?.number).toBe(5);
});
