import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ask } from '../bridge/ask.ts';
import { forgetIntake } from '../intake/intake.ts';
import { refreshStatus } from '../models/status.ts';
import { go, useNavigation } from '../shell/navigation.ts';
import { PRACTICE } from '../start/practice.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { IconButton } from '../ui/icon-button.tsx';

async function remove() {
  // A page that went on reading these books would make them anew.
  useNavigation.setState({ page: undefined });
  try {
    await ask('remove-books', { space: PRACTICE });
    forgetIntake(PRACTICE);
    await refreshStatus();
  } finally {
    go({ kind: 'start' });
  }
}

export function RemovePractice() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon={Trash2} label="Remove the practice books" onClick={() => setAsking(true)} />
      {asking && (
        <FormDialog
          title="Remove the practice books?"
          about="Their conversations are deleted for good. Your other books stay as they are."
          verb="Remove"
          final
          onSubmit={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
