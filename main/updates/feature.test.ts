import { expect, test } from 'vitest';
import { LIMITS } from '#core/limits';
import { VERSION } from '#core/version';
import { testApp } from '../testing/app';

const release = (version: string, notes = '') => ({ version, notes, selfUpdating: true });
const texts = async ({ person }) =>
  (await person.query('openItems', {})).map(({ text }) => text).filter((text) => text.includes('available'));

test('a version is announced once, across restarts, and a newer one takes its place', async () => {
  const first = await testApp();
  expect((await first.person.send('announceRelease', release('90.0.0'))).item).toBeDefined();
  await first.stop();

  const second = await testApp({ home: first.home });
  expect(await second.person.send('announceRelease', release('90.0.0'))).toEqual({});
  expect(await texts(second)).toEqual([expect.stringContaining('90.0.0')]);
  await second.person.send('announceRelease', release('91.0.0'));
  expect(await texts(second)).toEqual([expect.stringContaining('91.0.0')]);
});

test('the notice leaves once that version runs', async () => {
  const before = await testApp();
  await before.person.send('announceRelease', release(VERSION));
  await before.stop();
  expect(await texts(await testApp({ home: before.home }))).toEqual([]);
});

test("long notes are cut to an item's limit, and a link that is not the web's is refused", async () => {
  const app = await testApp();
  await expect(
    app.person.send('announceRelease', { ...release('90.0.0'), link: 'file:///etc' }),
  ).rejects.toThrow('link');
  await app.person.send('announceRelease', release('90.0.0', '🎉'.repeat(10_000)));
  expect([...(await texts(app))[0]]).toHaveLength(LIMITS.itemText);
});
