// Loaded before either app's own code. Prints a line once a frame has been drawn with the board's lines, or with the bare
// window's text box.
const { app } = require('electron');

const READY = `(async () => {
  while (!document.querySelector('.board tbody tr, textarea:focus')) await new Promise(requestAnimationFrame);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
})()`;

app.on('web-contents-created', (_, page) =>
  page.once('dom-ready', () => void page.mainFrame.executeJavaScript(READY).then(() => console.log('ready'))),
);
