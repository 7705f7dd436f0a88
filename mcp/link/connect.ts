import type { Link } from './link';
import { localLink } from './local';

/** The link to this home's app, within `timeout` milliseconds. It starts nothing. */
export function connect(home: string, timeout?: number): Promise<Link> {
  return localLink(home, timeout);
}
