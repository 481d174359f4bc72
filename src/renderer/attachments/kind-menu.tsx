import type { FileKind } from '../../contract/attachment.ts';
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
  id: string;
  kind: FileKind;
  why?: string;
  run: (work: () => Promise<unknown>) => void;
}

/** Says what a file is. Choosing another kind reads it again as that. */
export function KindMenu({ conversation, id, kind, why, run }: Props) {
  const choose = (other: FileKind) =>
    run(() => ask('reread', { conversation, attachment: id, options: { kind: other } }));
  return (
    <select
      className="kind-menu"
      aria-label="What this file is"
      title={why}
      value={kind}
      onChange={({ target }) => choose(target.value as FileKind)}
    >
      {Object.entries(KIND_LABELS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
