import './intake.css';
import type { ReactNode } from 'react';
import type { Intake } from '../../contract/intake.ts';
import { withDatesInWords } from '../format/time.ts';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { AccountQuestions } from './account-questions.tsx';
import { HeldFiles } from './held-files.tsx';
import { useRefusedDrop } from './intake.ts';
import { LockedFiles } from './locked-files.tsx';
import { Progress } from './progress.tsx';
import { CircleAlert } from 'lucide-react';

interface Props {
  space?: string;
  intake: Intake;
  /** Stands between the questions and the files that need a look. */
  children?: ReactNode;
}

export function Tray({ space, intake, children }: Props) {
  const refused = useRefusedDrop(space);
  return (
    <>
      <Progress space={space} intake={intake} />
      <Scroller>
        <div className="records">
          <Problem text={[refused ?? [], intake.problems].flat().join('\n')} />
          {intake.taken.map((text) => (
            <p key={text}>{withDatesInWords(text)}</p>
          ))}
          {intake.flags.map((text) => (
            <p key={text} className="banner">
              <CircleAlert /> {withDatesInWords(text)}
            </p>
          ))}
          {intake.questions.length > 0 && <AccountQuestions space={space} intake={intake} />}
          <LockedFiles space={space} intake={intake} />
          {children}
          {intake.held.length > 0 && <HeldFiles space={space} intake={intake} />}
        </div>
      </Scroller>
    </>
  );
}
