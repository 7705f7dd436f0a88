import { createHash, timingSafeEqual } from 'node:crypto';
import type { Authenticator, RequestContext } from './route';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export const sameSecret = (a: string, b: string): boolean => timingSafeEqual(digest(a), digest(b));

export const bearerOf = (context: RequestContext): string | undefined =>
  /^Bearer (\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1];

/** The home's token is the person's: whoever can read it runs as them. */
export function byToken(token: string): Authenticator {
  return (context) =>
    sameSecret(bearerOf(context) ?? '', token) ? { role: 'person', source: 'command' } : undefined;
}
