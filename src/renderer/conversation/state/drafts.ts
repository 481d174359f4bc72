// What was typed and not sent is stored at each change, so that not even a crash loses it.
import { ask, sentenceOf } from '../../bridge/ask.ts';
import { updateThread, watchThreads } from '../threads.ts';

/** The drafts as the host has them. One that has not been read yet must not be written over. */
const stored = new Map<string, string>();

export async function restoreDraft(id: string) {
  const text = await ask('draft', { conversation: id });
  if (stored.has(id)) return;
  stored.set(id, text);
  updateThread(id, ({ draft }) => ({ draft: text + draft }));
}

export const keepDrafts = () =>
  watchThreads((threads) => {
    for (const [conversation, was] of stored) {
      const text = threads.get(conversation)?.draft ?? was;
      if (text === was) continue;
      stored.set(conversation, text);
      ask('save-draft', { conversation, text }).catch((error: unknown) =>
        updateThread(conversation, () => ({ problem: `The draft was not saved. ${sentenceOf(error)}` })),
      );
    }
  });
