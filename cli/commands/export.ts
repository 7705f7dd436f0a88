import { resolve } from 'node:path';
import { type ExportFormat, formatOfFile } from '#core/api/safety';
import { refuseAgents, withHome } from '../data/with-home';
import { print } from '../print';

export async function run(
  path: string | undefined,
  options: { format?: ExportFormat | 'md' },
): Promise<void> {
  refuseAgents('export');
  const format = options.format === 'md' ? 'markdown' : (options.format ?? formatOfFile(path ?? ''));
  if (path === undefined || path === '-') {
    const text = await withHome({
      running: (app) => app.query('exportText', { format }),
      stopped: ({ withData, exportText }, home) => withData(home, (data) => exportText(data, format)),
    });
    return process.stdout.isTTY ? print(text.trimEnd()) : console.log(text.trimEnd());
  }
  const file = resolve(path);
  await withHome({
    running: (app) => app.send('exportFile', { file, format }),
    stopped: ({ withData, exportFile }, home) => withData(home, (data) => exportFile(data, file, format)),
  });
  console.log(`Exported to ${file}, which is not encrypted.`);
}
