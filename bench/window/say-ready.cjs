// Loaded before either app's own code. Prints a line once a frame has been drawn with the focus in a text box.
const { app } = require('electron');

const READY = `(async () => {
  while (!document.activeElement?.matches('textarea')) await new Promise(requestAnimationFrame);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
})()`;

app.on('web-contents-created', (_, page) =>
  page.once('dom-ready', () => void page.mainFrame.executeJavaScript(READY).then(() => console.log('ready'))),
);
