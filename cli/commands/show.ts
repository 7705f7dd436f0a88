import { summon } from '../summon';

export const run = (): Promise<void> => summon(false);
