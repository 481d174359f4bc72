import type { Answer, Bridge } from '../../contract/bridge.ts';
import type { OpInput, OpName, OpReply } from '../../contract/ops.ts';
import type { FileView, TextFile } from '../../contract/views.ts';

declare global {
  interface Window {
    hostel: Bridge;
  }
}

function replyOf<Reply>(answer: Answer<Reply>) {
  if ('problem' in answer) throw new Error(answer.problem);
  return answer.reply;
}

/** Runs an op on the host. Rejects with a sentence for the person. */
export const ask = <Name extends OpName>(name: Name, input: OpInput<Name>): Promise<OpReply<Name>> =>
  window.hostel.ask(name, input).then(replyOf);

export const saveCopy = (file: FileView | TextFile) => window.hostel.saveCopy(file).then(replyOf);

export const openFile = (file: FileView) => window.hostel.openFile(file).then(replyOf);

export const chooseArchive = () => window.hostel.chooseArchive().then(replyOf);

export const queueFiles = (space: string | undefined, files: File[]) =>
  window.hostel.queueFiles(space, files).then(replyOf);

export const chooseImports = (space: string | undefined, what: 'files' | 'folders') =>
  window.hostel.chooseImports(space, what).then(replyOf);

export const attachFolder = (conversation: string, folder: File) =>
  window.hostel.attachFolder(conversation, folder).then(replyOf);

export const copyText = (text: string) => window.hostel.copyText(text).then(replyOf);

export const nextOpenedFile = () => window.hostel.nextOpenedFile().then(replyOf);

export const sentenceOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
