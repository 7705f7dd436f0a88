import { spaced } from '#core/remote/code';
import { print } from '../../print';
import { reach } from '../../reach';
import { listeningText } from './shared';

export async function run({ json }: { json?: boolean }): Promise<void> {
  const access = await (await reach()).query('access', {});
  if (json) return console.log(JSON.stringify(access));
  print(listeningText(access.lan));
  if (access.devices.length === 0) print('No device is paired.');
  for (const { id, kind, role, name, address, seenAt } of access.devices) {
    const facts = [name, address, seenAt && `last seen ${new Date(seenAt).toLocaleString()}`].filter(Boolean);
    print(`${id.slice(0, 8)}  ${kind}  ${role.padEnd(6)}  ${facts.join(', ')}`);
  }
  for (const { name, address, code } of access.knocks)
    print(
      `${name} at ${address} asks to join. If it shows ${spaced(code)}, run \`docket pair approve ${code}\`.`,
    );
}
