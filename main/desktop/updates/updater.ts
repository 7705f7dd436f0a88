import type { AppUpdater } from 'electron-updater';
import type { Release, UpdateState } from '#core/updates/model';
import type { Log } from '../../log';
import { canUpdateItself, releaseOf } from './feed';
import { relaunch } from './relaunch';

/** electron-updater, made to do nothing unasked. It is loaded at the first check, which most starts skip. */
async function loadEngine(feed: string): Promise<AppUpdater> {
  const { autoUpdater: engine } = (await import('electron-updater')).default;
  engine.logger = null;
  engine.autoDownload = false;
  engine.autoInstallOnAppQuit = false;
  // Otherwise it does not even check in a build that it could not replace.
  engine.forceDevUpdateConfig = true;
  engine.updateConfigPath = feed;
  // Its default is a lasting random id, which would let the feed follow one machine.
  engine.requestHeaders = { 'x-user-staging-id': 'none' };
  engine.on('appimage-filename-updated', (path) => {
    process.env.APPIMAGE = path;
  });
  return engine;
}

/** Takes an update from the check to the restart. No step throws: each ends in a state. */
export class Updater {
  state: UpdateState = { phase: 'idle' };
  private engine: Promise<AppUpdater> | undefined;

  constructor(
    private readonly feed: string,
    private readonly log: Log,
    private readonly onChange: () => void,
  ) {}

  async check(): Promise<void> {
    const before = this.state;
    if (['checking', 'downloading', 'ready'].includes(before.phase)) return;
    this.enter({ phase: 'checking' });
    try {
      const result = await (await this.loaded()).checkForUpdates();
      if (!result?.isUpdateAvailable) return this.enter({ phase: 'current' });
      const release = await releaseOf(result.updateInfo, this.feed);
      this.enter({ phase: (await canUpdateItself()) ? 'available' : 'elsewhere', release });
    } catch (error) {
      this.log.error('update.check', error);
      this.enter('release' in before ? before : { phase: 'unreachable' });
    }
  }

  async download(release: Release): Promise<void> {
    this.enter({ phase: 'downloading', release, percent: 0 });
    const engine = await this.loaded();
    const report = ({ percent }: { percent: number }): void =>
      this.enter({ phase: 'downloading', release, percent: Math.floor(percent) });
    engine.on('download-progress', report);
    try {
      await engine.downloadUpdate();
      this.enter({ phase: 'ready', release });
    } catch (error) {
      this.log.error('update.download', error);
      const damaged = (error as NodeJS.ErrnoException).code === 'ERR_CHECKSUM_MISMATCH';
      this.enter({ phase: damaged ? 'damaged' : 'failed', release });
    } finally {
      engine.off('download-progress', report);
    }
  }

  async restart(release: Release): Promise<void> {
    const engine = await this.loaded();
    // On Linux its own restart starts the new app while this one still holds the home.
    const restartsItself = process.platform !== 'linux';
    engine.once('error', (error) => {
      this.log.error('update.install', error);
      this.enter({ phase: 'failed', release });
    });
    engine.quitAndInstall(true, restartsItself);
    if (!restartsItself && this.state.phase === 'ready') await relaunch();
  }

  private loaded(): Promise<AppUpdater> {
    this.engine ??= loadEngine(this.feed);
    return this.engine;
  }

  private enter(state: UpdateState): void {
    if (state.phase !== this.state.phase) this.log.info('update', { phase: state.phase });
    this.state = state;
    this.onChange();
  }
}
