import type { ToolName } from '../../contract/books.ts';
import type { Chart } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { refreshStatus } from '../models/status.ts';
import { go } from '../shell/navigation.ts';

/** Books come to be when they are first called. New ones, which have a `chart`, open at Import. */
export async function openBooks(space: string, chart?: Chart) {
  await ask('call', { space, chart, tool: 'purch_accounts' satisfies ToolName });
  await refreshStatus();
  go({ kind: 'books', space: space.trim().normalize(), view: chart ? 'import' : 'overview' });
}
