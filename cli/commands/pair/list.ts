import { print } from '../../print';
import { reach } from '../../reach';
import { listeningText } from './shared';

export async function run({ json }: { json?: boolean }): Promise<void> {
  const access = await (await reach()).query('access', {});
  if (json) return console.log(JSON.stringify(access));
  print(listeningText(access.lan));
  if (access.devices.length === 0) print('No device is paired.');
  for (const { id, role, name, seenAt } of access.devices) {
    const seen = seenAt ? `, last seen ${new Date(seenAt).toLocaleString()}` : '';
    print(`${id.slice(0, 8)}  ${role.padEnd(6)}  ${name}${seen}`);
  }
}
