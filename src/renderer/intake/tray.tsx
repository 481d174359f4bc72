import './intake.css';
import { type ReactNode, useState } from 'react';
import type { Attachment } from '../../contract/attachment.ts';
import type { Intake } from '../../contract/intake.ts';
import { withDatesInWords } from '../format/time.ts';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { AccountQuestions } from './account-questions.tsx';
import { HeldFiles } from './held-files.tsx';
import { useRefusedDrop } from './intake.ts';
import { LockedFiles } from './locked-files.tsx';
import { Progress } from './progress.tsx';
import { ReceiptDialog } from './receipt-dialog.tsx';
import { CircleAlert } from 'lucide-react';

interface Props {
  space?: string;
  intake: Intake;
  /** Stands between the questions and the files that need a look. */
  children?: ReactNode;
}

export function Tray({ space, intake, children }: Props) {
  const refused = useRefusedDrop(space);
  const [receipt, setReceipt] = useState<Attachment>();
  const [kept, setKept] = useState<string>();
  return (
    <>
      <Progress space={space} intake={intake} kept={kept} />
      <Scroller>
        <div className="records">
          <Problem text={[refused ?? [], intake.problems].flat().join('\n')} />
          {intake.flags.map((text) => (
            <p key={text} className="banner">
              <CircleAlert /> {withDatesInWords(text)}
            </p>
          ))}
          {intake.questions.length > 0 && <AccountQuestions space={space} questions={intake.questions} />}
          <LockedFiles space={space} intake={intake} />
          {children}
          {intake.held.length > 0 && <HeldFiles space={space} intake={intake} onReceipt={setReceipt} />}
        </div>
      </Scroller>
      {space && receipt && (
        <ReceiptDialog space={space} file={receipt} onKept={setKept} onClose={() => setReceipt(undefined)} />
      )}
    </>
  );
}
