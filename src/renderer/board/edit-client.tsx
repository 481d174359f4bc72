import { useCallback } from 'react';
import { callBooks, readBooks } from '../books/call-books.ts';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { refreshStatus } from '../models/status.ts';
import { useNavigation } from '../shell/navigation.ts';
import { noteListChanged } from '../sidebar/conversation-list.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { ClientFields, detailsIn } from './client-fields.tsx';
import { refreshClients } from './clients.ts';

async function rename(space: string, wanted: string) {
  // A conversation beside the board would go on reading the books by their old name, and so make them anew.
  useNavigation.setState({ beside: false });
  const to = await ask('rename-client', { space, to: wanted });
  await Promise.all([refreshStatus(), refreshClients()]);
  useNavigation.setState({ client: to });
  noteListChanged();
}

export function EditClient({ space, onClose }: { space: string; onClose: () => void }) {
  // Once only: after a change of name there are no such books to read again.
  const { value: client, problem } = useLoaded(useCallback(() => readBooks(space, 'gl_client'), [space]));
  if (!client) return <Problem text={problem} />;

  async function save(filled: Filled) {
    const archived = Boolean(filled.archived);
    await callBooks(space, 'gl_set_client', {
      ...detailsIn(filled, client?.country),
      ...(archived !== client?.archived && { archived }),
    });
    await (filled.name === space ? refreshClients() : rename(space, filled.name!));
  }
  return (
    <FormDialog title={space} verb="Save" onSubmit={save} onClose={onClose}>
      <ClientFields name={space} {...client} />
      <InputField
        label="Archived"
        hint="They leave the board and the search. Their books are kept."
        type="checkbox"
        name="archived"
        defaultChecked={client.archived}
      />
    </FormDialog>
  );
}
