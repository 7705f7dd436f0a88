// The least that a tray app with a window can cost. Like Docket, it draws without the GPU.
const { join } = require('node:path');
const { app, BrowserWindow, Tray } = require('electron');

app.disableHardwareAcceleration();
app.whenReady().then(async () => {
  globalThis.tray = new Tray(join(__dirname, '../../build/icons/runtime/idle-dark.png'));
  globalThis.window = new BrowserWindow({ width: 360, height: 640, frame: false });
  await globalThis.window.loadURL('about:blank');
});
