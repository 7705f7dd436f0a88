import { expect, test } from 'vitest';
import { testApp } from '../testing/app';

test('shells that give no conversation id are told apart by their host and its process', async () => {
  const { agent } = await testApp();
  const shell = (facts) => agent('', { inherited: undefined, ...facts });
  await shell({ hostProcess: 'desk:1' }).call('docket_update', { add: { list: 'L', text: 'First' } });
  await shell({}).call('docket_update', { add: { list: 'L', text: 'Second' } });

  expect(await shell({ hostProcess: 'desk:1' }).call('docket_read')).toMatch(/^Later:\n {2}L1 First\nOpen/);
  expect(await shell({ hostProcess: 'desk:2' }).call('docket_read')).toBe('Open: nothing.');
  expect(await shell({ host: 'opencode' }).call('docket_read')).toBe('Open: nothing.');
});
