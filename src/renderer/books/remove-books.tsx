import { type ReactNode, useState } from 'react';
import { refreshClients } from '../board/clients.ts';
import { ask } from '../bridge/ask.ts';
import { booksName } from '../format/words.ts';
import { refreshStatus } from '../models/status.ts';
import { go, useNavigation } from '../shell/navigation.ts';
import { PRACTICE } from '../start/practice.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';

async function remove(space: string) {
  // A page that went on reading these books would make them anew.
  useNavigation.setState({ page: undefined, client: undefined });
  try {
    await ask('remove-books', { space });
    await Promise.all([refreshStatus(), refreshClients()]);
  } finally {
    go({ kind: 'board' });
  }
}

/** `children` draws the control that asks. */
export function RemoveBooks({
  space,
  children,
}: {
  space: string;
  children: (ask: () => void) => ReactNode;
}) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      {children(() => setAsking(true))}
      {asking && (
        <FormDialog
          title={`Remove ${space === PRACTICE ? 'the practice books' : booksName(space)}?`}
          about="Their conversations are deleted for good. Your other books stay as they are."
          verb="Remove"
          final
          onSubmit={() => remove(space)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
