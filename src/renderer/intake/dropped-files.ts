const MOST_FILES = 1000;

const hidden = ({ name }: { name: string }) => name.startsWith('.') || name === 'Thumbs.db';

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<File> {
  if (hidden(entry)) return;
  if (entry.isFile)
    return yield await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (some.length === 0) return;
    for (const inside of some) yield* filesUnder(inside);
  }
}

function refuseTooMany({ length }: File[]) {
  if (length > MOST_FILES)
    throw new Error(`That is more than ${MOST_FILES.toLocaleString()} files. Add a smaller folder.`);
}

/** The files of a drop, from folders at any depth. Call it while the event is being handled. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  const files: File[] = [];
  for (const one of dropped)
    for await (const file of one instanceof File ? [one] : filesUnder(one)) {
      files.push(file);
      refuseTooMany(files);
    }
  return files;
}

export async function pickedFiles(list: FileList): Promise<File[]> {
  const files = [...list].filter((file) => !hidden(file));
  refuseTooMany(files);
  return files;
}
