import { Refusal } from '#core/refusal';
import { print } from '../../print';
import { reach } from '../../reach';

export async function run(typed: string): Promise<void> {
  const app = await reach();
  const [device, another] = (await app.query('access', {})).devices.filter(({ id, name }) =>
    [id, id.slice(0, 8), name].some((each) => each.toLowerCase() === typed.toLowerCase()),
  );
  if (!device) throw new Refusal(`No device is called “${typed}”. \`docket pair list\` names them.`);
  if (another)
    throw new Refusal(`Several devices are called “${typed}”. Give an id from \`docket pair list\`.`);
  await app.send('revokeDevice', { id: device.id });
  print(`Revoked ${device.name}.`);
}
