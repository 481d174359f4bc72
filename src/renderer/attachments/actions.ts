import { refuseIfTooLarge } from '../../contract/attachment.ts';
import { ask, attachFolder } from '../bridge/ask.ts';
import { reportFailure } from '../conversation/actions.ts';
import { updateThread } from '../conversation/threads.ts';

async function attachFile(conversation: string, file: File) {
  refuseIfTooLarge(file.name, file.size);
  // A folder comes as a file that has no bytes to read.
  const bytes = await file.bytes().catch(() => undefined);
  if (!bytes) return attachFolder(conversation, file);
  return ask('attach', { conversation, name: file.name, base64: bytes.toBase64() });
}

/** One bad file stops no other, and each is named. */
async function attachAll(conversation: string, files: File[]) {
  const outcomes = await Promise.allSettled(files.map((file) => attachFile(conversation, file)));
  const failures = outcomes.flatMap((outcome) =>
    outcome.status === 'rejected' ? [outcome.reason as Error] : [],
  );
  if (failures.length > 0) throw new Error(failures.map(({ message }) => message).join('\n'));
}

export const attachFiles = (conversation: string, files: Iterable<File>) =>
  reportFailure(conversation, attachAll(conversation, [...files]));

/** A statement becomes an attachment. Whatever else was pasted takes the place of the draft's selection. */
export async function pasteText(conversation: string, text: string, start: number, end: number) {
  let rest = text;
  try {
    const pasted = await ask('paste', { conversation, text });
    if (pasted.attachment) rest = pasted.rest;
  } finally {
    updateThread(conversation, ({ draft }) => ({ draft: draft.slice(0, start) + rest + draft.slice(end) }));
  }
}

export async function detach(conversation: string, attachment: string) {
  await ask('detach', { conversation, attachment });
  updateThread(conversation, ({ attachments }) => ({
    attachments: attachments.filter(({ id }) => id !== attachment),
  }));
}
