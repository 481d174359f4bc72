import { type Attachment, type FileKind, kindOf } from '../../contract/attachment.ts';
import { ask } from '../bridge/ask.ts';

const KIND_LABELS: Record<FileKind, string> = {
  statement: 'Statement',
  processor: 'Processor’s report',
  payroll: 'Payroll journal',
  loan: 'Loan statement',
  bill: 'Bill',
  receipt: 'Receipt',
  register: 'Check register',
  'old-books': 'Another program’s books',
  export: 'Export from hostel',
  answers: 'Client’s answers',
  other: 'Other document',
};

interface Props {
  conversation: string;
  file: Attachment;
  run: (work: () => Promise<unknown>) => void;
}

/** Says what a file is. Choosing another kind reads it again as that. */
export function KindMenu({ conversation, file, run }: Props) {
  const choose = (kind: FileKind) =>
    run(() => ask('reread', { conversation, attachment: file.id, options: { kind } }));
  return (
    <select
      className="kind-menu"
      aria-label="Kind of file"
      title={file.why}
      value={kindOf(file)}
      onChange={({ target }) => choose(target.value as FileKind)}
    >
      {Object.entries(KIND_LABELS).map(([kind, label]) => (
        <option key={kind} value={kind}>
          {label}
        </option>
      ))}
    </select>
  );
}
