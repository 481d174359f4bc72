// The least that Electron can do: one sandboxed window of the app's size, with a box to type in.
import { app, BrowserWindow } from 'electron';

app.setPath('userData', process.env.HOSTEL_HOME);
void app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1320, height: 860 }).loadURL('data:text/html,<textarea autofocus></textarea>'),
  );
