import { resolve } from 'node:path';
import { figure } from '#core/limits';
import { readPassword } from '../data/password';
import { withHome } from '../data/with-home';

export async function run(path: string): Promise<void> {
  const [file, password] = [resolve(path), await readPassword('new')];
  const bytes = await withHome({
    running: async (app) => (await app.send('backup', { file, password })).bytes,
    stopped: ({ withData, writeBackup }, home) => withData(home, (data) => writeBackup(data, file, password)),
  });
  console.log(`Backed up to ${file} (${figure(bytes)} bytes). Without its password, it cannot be restored.`);
}
