// A tray as the host last gave it. With no space, it is the tray for files of any client.
import { useCallback } from 'react';
import { create } from 'zustand';
import type { Attachment } from '../../contract/attachment.ts';
import { typedBooks } from '../../contract/books.ts';
import { ask, queueFiles, sentenceOf } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { updateThread } from '../conversation/threads.ts';

export const useIntakeRevision = create(() => 0);
export const noteIntakeChanged = () => useIntakeRevision.setState((revision) => revision + 1);

export function useIntake(space?: string) {
  const load = useCallback(async () => {
    const intake = await ask('intake', { space });
    // The cards and the inspector are those of any conversation.
    updateThread(intake.conversation, () => ({ attachments: intake.attachments }));
    return intake;
  }, [space]);
  return useLoaded(load, useIntakeRevision());
}

/** Why the host did not take the last drop. */
const useRefused = create<{ space?: string; text?: string }>(() => ({}));
export const useRefusedDrop = (space?: string) =>
  useRefused((last) => (last.space === space ? last.text : undefined));

export function followDrop(space: string | undefined, queued: Promise<unknown>) {
  useRefused.setState({}, true);
  queued.catch((error: unknown) => useRefused.setState({ space, text: sentenceOf(error) }));
}

export const importFiles = (space: string | undefined, files: Iterable<File>) =>
  followDrop(space, queueFiles(space, [...files]));

/** The books, with every call carrying these files: for a tool that shows what they would make. */
export const booksWithFiles = (space: string, conversation: string, files: Attachment[]) =>
  typedBooks((tool, input) =>
    ask('call', {
      space,
      tool,
      arguments: input,
      files: files.map(({ id }) => ({ conversation, attachment: id })),
    }),
  );
