import { Menu, type MenuItemConstructorOptions, nativeTheme, Tray } from 'electron';
import { isHighStakes } from '#core/model/item';
import { isBlocking, waitingItems } from '#core/views/for-you';
import { built } from './chromium';
import type { Mirror } from './mirror';

function iconFor(state: 'idle' | 'waiting' | 'urgent'): string {
  if (process.platform === 'darwin') return built('icons', `${state}Template.png`);
  // Linux panels are mostly dark, whatever the theme.
  if (process.platform !== 'win32') return built('icons', `${state}-dark.png`);
  return built(
    'icons',
    `${state}-${nativeTheme.shouldUseDarkColorsForSystemIntegratedUI ? 'dark' : 'light'}.ico`,
  );
}

/** Shows the tray icon, and gives the way to redraw it when `menu` would answer differently. */
export function showTray(
  mirror: Mirror,
  menu: () => MenuItemConstructorOptions[],
  onClick: () => void,
): () => void {
  const tray = new Tray(iconFor('idle'));
  let drawn = '';

  function draw(): void {
    const { board, t } = mirror;
    const waiting = waitingItems(board);
    const blocked = waiting.filter((item) => isBlocking(board, item)).length;
    const calm = waiting.length > 0 ? 'waiting' : 'idle';
    const icon = iconFor(blocked > 0 || waiting.some(isHighStakes) ? 'urgent' : calm);
    const status = [
      waiting.length > 0 ? t('tray.waiting', { count: waiting.length }) : t('tray.nothingWaiting'),
      ...(blocked > 0 ? [t('tray.blocked', { count: blocked })] : []),
    ].join(' · ');
    const template = [{ label: status, enabled: false }, ...menu()];

    // Most changes to the board change nothing here, and a redraw closes an open menu.
    const drawing = JSON.stringify([icon, template]);
    if (drawing === drawn) return;
    drawn = drawing;
    tray.setImage(icon);
    tray.setToolTip(`Docket: ${status}`);
    if (process.platform === 'darwin')
      tray.setTitle(String(waiting.length || ''), { fontType: 'monospacedDigit' });
    tray.setContextMenu(Menu.buildFromTemplate(template));
  }

  // On macOS a click opens the menu.
  if (process.platform !== 'darwin') tray.on('click', onClick);
  nativeTheme.on('updated', draw);
  mirror.watch(draw);
  return draw;
}
