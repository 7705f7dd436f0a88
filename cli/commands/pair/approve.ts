import { print } from '../../print';
import { reach } from '../../reach';

export async function run(digits: string[], { viewOnly }: { viewOnly?: boolean }): Promise<void> {
  const role = viewOnly ? 'viewer' : 'person';
  const { name, address } = await (await reach()).send('approveKnock', { code: digits.join(''), role });
  print(`${name} at ${address} ${viewOnly ? 'may view' : 'may answer'}.`);
}
