import { type BrowserWindow, clipboard, dialog, shell } from 'electron';
import type { Client } from '#core/api/client';
import type { Hotkey } from './hotkey';
import type { RequestHandlers } from './ipc';
import type { Mirror } from './mirror';
import { openClicked, openItem } from './open';
import type { Pane } from './pane';
import type { Shape } from './placement';

interface Parts {
  client: Client;
  mirror: Mirror;
  window: BrowserWindow;
  pane: Pane;
  hotkey: Hotkey;
  reshape(shape: Shape): void;
  installation: RequestHandlers['installation'];
}

/** What the desktop does for the page. */
export function requestHandlers({
  client,
  mirror,
  window,
  pane,
  hotkey,
  reshape,
  installation,
}: Parts): RequestHandlers {
  return {
    hide: pane.hide,
    leave: pane.leave,
    shape: reshape,
    installation,
    openLink: ({ url }) => openClicked(url),
    openItem: ({ item }) => openItem(mirror.board, item),
    copy: ({ text }) => clipboard.writeText(text),
    async pickFile({ mode, name }) {
      if (mode === 'open')
        return (await dialog.showOpenDialog(window, { properties: ['openFile'] })).filePaths[0];
      return (await dialog.showSaveDialog(window, { defaultPath: name })).filePath || undefined;
    },
    async showFile({ file }) {
      shell.showItemInFolder(
        file === 'config' ? mirror.view.file : await client.send('startTranslating', {}),
      );
    },
    holdHotkey({ held }) {
      hotkey.hold(held);
      return hotkey.works;
    },
  };
}
