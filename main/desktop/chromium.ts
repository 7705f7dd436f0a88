// Chromium, cut down to drawing one local page.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, Menu, protocol, session } from 'electron';
import { getMimeType } from 'hono/utils/mime';
import { appRoot } from '#mcp/link/installation';

export const APP_ID = 'app.docket.Docket';
export const PAGE = 'docket://app/';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const built = (...path: string[]): string => join(appRoot(), 'out', ...path);

/** What must be settled before Electron is ready. */
export function prepareChromium(home: string): void {
  app.setPath('userData', join(home, 'electron'));
  app.setPath('crashDumps', join(home, 'electron', 'crashes'));
  app.disableHardwareAcceleration();
  app.commandLine.appendSwitch('disable-background-networking');
  app.commandLine.appendSwitch('disable-component-update');
  protocol.registerSchemesAsPrivileged([{ scheme: 'docket', privileges: { standard: true, secure: true } }]);
  // macOS routes copy and paste through the menu, even where none is drawn.
  Menu.setApplicationMenu(
    process.platform === 'darwin' ? Menu.buildFromTemplate([{ role: 'editMenu' }]) : null,
  );
  if (process.platform === 'darwin') app.setActivationPolicy('accessory');
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.url !== PAGE && event.preventDefault());
  });
  app.on('session-created', (created) => {
    // With any language set, Chromium downloads its dictionary.
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerEnabled(false);
  });
}

async function pageFile({ url }: Request): Promise<Response> {
  const { host, pathname } = new URL(url);
  const file = pathname === '/' ? '/index.html' : pathname;
  const plain = host === 'app' && /^(\/[\w-][\w.-]*)+$/.test(file);
  const body = plain && (await readFile(built('renderer', file)).catch(() => undefined));
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: {
      'Content-Type': getMimeType(file) ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

/** Serves the built page, and grants it no permission and no network. */
export function servePage(): void {
  const { defaultSession } = session;
  protocol.handle('docket', pageFile);
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    (_, respond) => respond({ cancel: true }),
  );
}
