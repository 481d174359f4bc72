import type { Chart } from '../../contract/conversation.ts';
import type { CommandEntry } from '../../contract/servers.ts';
import { spaceFile, spaceName } from '../spaces.ts';

export interface BooksChoice {
  space: string;
  chart?: Chart;
  /** A comma list or `all`; absent means the default modules. */
  modules?: string;
}

/** How to start the bundled books on one space. Under Electron, the app's own binary stands in for Node. */
export const booksLaunch = (
  home: string,
  program: string,
  { space, chart, modules }: BooksChoice,
): CommandEntry => ({
  command: process.execPath,
  args: [program],
  env: {
    ELECTRON_RUN_AS_NODE: '1',
    SAYBOOKS_FILE: spaceFile(home, space),
    SAYBOOKS_WORKSPACE: spaceName(home, space),
    SAYBOOKS_CHART: chart ?? 'business',
    ...(modules && { SAYBOOKS_MODULES: modules }),
    ...(process.env.TZ && { TZ: process.env.TZ }),
  },
});
