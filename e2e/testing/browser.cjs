// A plain browser window, with none of the app in it. It opens one file, and saves downloads beside that.
const path = require('node:path');
const { app, BrowserWindow } = require('electron');

const file = process.env.BROWSER_FILE;
app.setPath('userData', process.env.BROWSER_PROFILE);
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 820, height: 900 });
  window.webContents.session.on('will-download', (_event, item) => {
    item.setSavePath(path.join(path.dirname(file), item.getFilename()));
    item.once('done', () => (globalThis.downloaded = item.getSavePath()));
  });
  return window.loadFile(file);
});
