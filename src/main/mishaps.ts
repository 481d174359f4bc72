// What the person is told when the app itself fails, where there may be no page left to say it.
import { app, clipboard, dialog, type WebContents } from 'electron';
import { diagnostics } from '../host/log/diagnostics.ts';
import { faultLine } from '../host/log/lines.ts';
import { openLog } from '../host/log/log.ts';
import { isDamage, messageOf } from '../host/sentences.ts';
import { setAside } from '../host/store/damage.ts';
import { shownConversation } from './conversation-menu.ts';
import { sendCommand } from './window.ts';

const COPY = 'Copy Diagnostics';
const QUIT = 'Quit';

export function createMishaps(home: string) {
  const log = openLog(home);

  /** Gives the button that was chosen. Copying leaves the question open. */
  async function tell(message: string, detail: string, ...choices: string[]): Promise<string | undefined> {
    const buttons = [...choices, COPY];
    for (;;) {
      const { response } = await dialog.showMessageBox({
        type: 'warning',
        message,
        detail,
        buttons,
        cancelId: 0,
      });
      if (buttons[response] !== COPY) return buttons[response];
      await clipboard.writeText(diagnostics(home));
    }
  }

  /** Asked rather than done at once, so that a page which crashes as it opens cannot do so for ever. */
  async function reopen(page: WebContents) {
    const choice = await tell(
      'hostel’s window stopped working',
      'Your books and conversations are saved, and a turn that was running goes on.',
      'Reopen',
      QUIT,
    );
    if (choice === QUIT) app.quit();
    else if (!page.isDestroyed()) {
      const conversation = shownConversation();
      if (conversation) page.once('did-stop-loading', () => sendCommand('show', conversation));
      page.reload();
    }
  }

  let toldOfFault = false;
  function noteFault(error: unknown) {
    log(`uncaught: ${faultLine(error)}`);
    if (toldOfFault) return;
    toldOfFault = true;
    const advice = 'Nothing that was saved is lost. If anything looks wrong, quit hostel and open it again.';
    void tell('hostel met a fault', `${advice}\n\n${messageOf(error)}`, 'OK');
  }

  return {
    watch() {
      log(`window: started, version ${app.getVersion()}`);
      process.on('uncaughtException', noteFault);
      process.on('unhandledRejection', (error) => log(`unhandled: ${faultLine(error)}`));
      app.on('render-process-gone', (_, page, { reason, exitCode }) => {
        if (reason === 'clean-exit') return;
        log(`window: ${reason}, code ${exitCode}`);
        void reopen(page);
      });
    },

    /** Whether to try starting again. */
    async afterFailedStart(error: unknown): Promise<boolean> {
      log(`window: cannot start: ${faultLine(error)}`);
      if (!isDamage(error))
        return (await tell('hostel cannot start', messageOf(error), QUIT, 'Try Again')) !== QUIT;
      const choice = await tell(
        'The file that holds your conversations and settings is damaged',
        `Your books are in other files. hostel can set this one aside in ${home}, and start with your books and no conversations.`,
        QUIT,
        'Set It Aside',
      );
      if (choice !== QUIT) setAside(home);
      return choice !== QUIT;
    },
  };
}
