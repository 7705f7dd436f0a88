import type { SettingsPatch } from '#core/settings/schema';
import { send } from '../client/app';
import { attempt } from '../client/attempt';

/** Saves some settings, or shows why not. Gives whether they were saved. */
export async function changeSettings(patch: SettingsPatch): Promise<boolean> {
  return (await attempt(send('changeSettings', { patch }))) !== undefined;
}
