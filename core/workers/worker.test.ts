import { expect, test } from 'vitest';
import { isOwed, replay, stateOf } from './worker';

const delivered = (by) => ({ type: 'delivered', message: 0, by });

const toldThen = (...events) =>
  replay(
    [{ type: 'spawned', assignment: { id: 'w1' } }, { type: 'told', text: 'Stop' }, ...events].map(
      (event, at) => ({ ...event, at }),
    ),
  );

test.each([
  [[], ['result', 'hook']],
  [['result'], ['result', 'hook']],
  [['result', 'hook'], ['result']],
  [['result', 'result'], []],
  [['hook'], ['result']],
  [['hook', 'result'], []],
])('a message carried by %j is still owed to %j', (carriers, owed) => {
  const [message] = toldThen(...carriers.map(delivered)).messages;
  expect(['result', 'hook'].filter((by) => isOwed(message, by))).toEqual(owed);
});

test('a repeat changes neither the receipt nor a report made since', () => {
  const worker = toldThen(delivered('result'), { type: 'done', version: { number: 1 } }, delivered('result'));
  expect([worker.messages[0].deliveredAt, stateOf(worker)]).toEqual([2, 'ready']);
});
