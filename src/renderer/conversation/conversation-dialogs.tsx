import { create } from 'zustand';
import { MAX_TITLE_LENGTH } from '../../contract/conversation-ops.ts';
import type { Conversation } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { FormDialog, InputField } from '../ui/form-dialog.tsx';
import { titleOf } from './state/apply-event.ts';

type Deed = 'rename' | 'delete';

const useAsked = create<{ asked?: { deed: Deed; details: Conversation } }>(() => ({}));
const close = () => useAsked.setState({ asked: undefined });

/** The conversation need not be open, so its details come from the list. */
export async function askAbout(id: string, deed: Deed) {
  const details = (await ask('conversations', {})).find((one) => one.id === id);
  if (details) useAsked.setState({ asked: { deed, details } });
}

export function ConversationDialogs() {
  const { asked } = useAsked();
  if (!asked) return null;
  const { deed, details } = asked;
  if (deed === 'delete')
    return (
      <FormDialog
        title={`Delete “${titleOf(details)}”?`}
        about="Its messages and attachments are deleted for good. What it wrote stays in the books."
        verb="Delete"
        final
        onSubmit={() => ask('delete-conversation', { conversation: details.id })}
        onClose={close}
      />
    );
  return (
    <FormDialog
      key={details.id}
      title="Rename the conversation"
      verb="Rename"
      onSubmit={({ title = '' }) => ask('rename', { conversation: details.id, title })}
      onClose={close}
    >
      <InputField
        className="title-input"
        label="Title"
        name="title"
        required
        pattern=".*\S.*"
        maxLength={MAX_TITLE_LENGTH}
        defaultValue={details.title}
        onFocus={({ target }) => target.select()}
      />
    </FormDialog>
  );
}
