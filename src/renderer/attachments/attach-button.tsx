import { Paperclip } from 'lucide-react';
import { useRef } from 'react';
import { IconButton } from '../ui/icon-button.tsx';
import { attachFiles } from './actions.ts';

export function AttachButton({ conversation }: { conversation: string }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon={Paperclip} label="Attach files" onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files) attachFiles(conversation, target.files);
          // Otherwise the same file could not be picked twice.
          target.value = '';
        }}
      />
    </>
  );
}
