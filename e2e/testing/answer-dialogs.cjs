// Loaded before the app's own code. A test cannot click in a native dialog, so this keeps what each one said in
// `dialogs`, and chooses the button that ANSWER names.
const { dialog } = require('electron');

globalThis.dialogs = [];
dialog.showMessageBox = async ({ message, detail, buttons }) => {
  globalThis.dialogs.push(`${message}\n${detail}`);
  await new Promise((later) => setTimeout(later));
  return { response: buttons.indexOf(process.env.ANSWER) };
};
