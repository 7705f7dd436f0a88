import { expect, test } from 'vitest';
import { dispatchOver } from '#core/api/client';
import { callTool } from './call';

test('a call that has had its effect is no error when the outbox then cannot be saved', async () => {
  const dispatch = dispatchOver(async (_kind, name) => {
    if (name === 'collect') throw new Error('The disk is full.');
    return { added: ['Q1'] };
  });
  expect(await callTool('docket_update', {}, dispatch, false)).toEqual({
    content: [
      {
        type: 'text',
        text: 'Added Q1.\nOther answers may be waiting, and will come with a later call. The disk is full.',
      },
    ],
  });
});
