import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '#core/refusal';
import type { Device } from '#core/remote/model';

/** What makes a home a device of another machine's docket. */
export interface Pairing extends Pick<Device, 'id' | 'name' | 'role'> {
  url: string;
  secret: string;
  /** A PEM certificate to trust in place of the system's authorities. */
  ca?: string;
}

export const PAIRING_FILE = 'pairing.json';

export const pairingPath = (home: string): string => join(home, PAIRING_FILE);

/** A damaged file is refused: taking it for none would send the agents' questions to a docket nobody reads. */
export async function readPairing(home: string): Promise<Pairing | undefined> {
  const path = pairingPath(home);
  try {
    const pairing: Pairing = JSON.parse(readFileSync(path, 'utf8'));
    if (URL.canParse(pairing.url) && typeof pairing.id === 'string' && typeof pairing.secret === 'string')
      return pairing;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
  }
  throw new Refusal(`${path} cannot be read. Run \`docket pair leave\`, then pair again.`);
}
