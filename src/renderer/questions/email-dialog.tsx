import { copyText } from '../bridge/ask.ts';
import { CopyButton } from '../conversation/transcript/copy-button.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';

interface Props {
  subject: string;
  body: string;
  /** The name of the form, if it was saved just now. */
  saved?: string;
  onClose: () => void;
}

/** The app sends no mail, so the person pastes this into their own. */
export const EmailDialog = ({ subject, body, saved, onClose }: Props) => (
  <FormDialog
    title="An email to go with the form"
    about={`Paste it into your mail, and attach ${saved ?? 'the form'}.`}
    verb="Copy the email"
    onSubmit={({ email = '' }) => copyText(email)}
    onClose={onClose}
  >
    <div className="form-lines">
      <p className="row">
        <span className="grow">Subject: {subject}</span>
        <CopyButton label="Copy the subject" text={subject} />
      </p>
      <textarea name="email" aria-label="Email" rows={14} defaultValue={body} />
    </div>
  </FormDialog>
);
