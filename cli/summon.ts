import { installRuntime } from '#mcp/install/installation-runtime';
import { dispatchThrough } from '#mcp/link/dispatch';
import { homeFolder } from '#mcp/link/home';
import { launchDesktop } from '#mcp/link/launch';
import { localLink } from '#mcp/link/local';
import { warnOfOlderApp } from './older-app';

/** Brings up this machine's window, starting the desktop app if it is not running. */
export async function summon(toggle: boolean): Promise<void> {
  const home = homeFolder();
  const app = await localLink(home).then(dispatchThrough, () => undefined);
  if (app && (await app.query('about', {})).kind !== 'standIn') {
    warnOfOlderApp(home);
    return app.send('summon', { toggle });
  }
  await installRuntime();
  await launchDesktop(home);
}
