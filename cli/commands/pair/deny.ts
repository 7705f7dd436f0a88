import { print } from '../../print';
import { reach } from '../../reach';

export async function run(digits: string[]): Promise<void> {
  const { name, address } = await (await reach()).send('denyKnock', { code: digits.join('') });
  print(`Turned away ${name} at ${address}.`);
}
