// What crosses between the main process and its window. Free of run-time imports, since the preload bundles it.
import type { Event } from './events.ts';
import type { OpInput, OpName, OpReply } from './ops.ts';
import type { FileView, TextFile } from './views.ts';

export const channels = {
  op: 'hostel:op',
  saveCopy: 'hostel:save-copy',
  openFile: 'hostel:open-file',
  chooseArchive: 'hostel:choose-archive',
  queueFiles: 'hostel:queue-files',
  chooseImports: 'hostel:choose-imports',
  attachFolder: 'hostel:attach-folder',
  copyText: 'hostel:copy-text',
  nextOpenedFile: 'hostel:next-opened-file',
  noteShown: 'hostel:note-shown',
  popUpMenu: 'hostel:pop-up-menu',
  event: 'hostel:event',
  command: 'hostel:command',
} as const;

/** What a native menu, the Dock or a notification asks of the window. */
export type Command =
  | 'new-conversation'
  | 'add-client'
  | 'search'
  | 'board'
  | 'next-step'
  | 'toggle-conversation'
  | 'next'
  | 'previous'
  | 'models'
  | 'settings'
  | 'welcome'
  | 'about'
  | 'doctor'
  | 'take-files'
  // These come with a conversation.
  | 'show'
  | 'stop'
  | 'try-again'
  | 'edit-last'
  | 'copy-answer'
  | 'toggle-books'
  | 'rename'
  | 'delete';

export interface Point {
  x: number;
  y: number;
}

export interface OpenedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A failure travels as a value, because Electron prefixes the message of a thrown one. */
export type Answer<Reply> = { reply: Reply } | { problem: string };

/** All that the window's page can reach, as `window.hostel`. */
export interface Bridge {
  platform: string;
  ask<Name extends OpName>(name: Name, input: OpInput<Name>): Promise<Answer<OpReply<Name>>>;
  /** Asks the person where. The reply is false if they cancel. */
  saveCopy(file: FileView | TextFile): Promise<Answer<boolean>>;
  /** In the person's own app for its kind. */
  openFile(file: FileView): Promise<Answer<void>>;
  /** The path of the archive that the person picks, or null. */
  chooseArchive(): Promise<Answer<string | null>>;
  /** The op `import-files`, for files and folders that were dropped. */
  queueFiles(space: string | undefined, files: File[]): Promise<Answer<unknown>>;
  /** The same for those that the person picks. */
  chooseImports(space: string | undefined, what: 'files' | 'folders'): Promise<Answer<void>>;
  attachFolder(conversation: string, folder: File): Promise<Answer<unknown>>;
  /** The page has no permission for the clipboard, so that it can never read it. */
  copyText(text: string): Promise<Answer<void>>;
  /** A file from the Dock or from File › Open, or null when none is left. */
  nextOpenedFile(): Promise<Answer<OpenedFile | null>>;
  /** Which conversation the menu bar acts on. */
  noteShown(conversation: string | null): Promise<Answer<void>>;
  /** What the person chooses from it comes back as a command. */
  popUpMenu(conversation: string, at: Point): Promise<Answer<void>>;
  onEvent(listener: (event: Event) => void): void;
  onCommand(listener: (command: Command, conversation?: string) => void): void;
}
