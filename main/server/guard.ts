import type { MiddlewareHandler } from 'hono';
import type { App } from '../app/app';

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

/** Refuses what a web page could send: another name pointed at this address, or another page's origin. */
export function guard(app: App): MiddlewareHandler {
  return async (context, next) => {
    const own = LOOPBACK.map((name) => `${name}:${app.about.port}`);
    const { host = '', origin } = context.req.header();
    if (!own.includes(host.toLowerCase()))
      return context.json({ ok: false, message: 'This Host is not allowed.' }, 403);
    if (origin !== undefined && !own.some((name) => origin === `http://${name}`)) {
      return context.json({ ok: false, message: 'This Origin is not allowed.' }, 403);
    }
    return next();
  };
}
