import { useRef } from 'react';
import type { Intake } from '../../contract/intake.ts';
import { count } from '../format/words.ts';
import { WhichAccount } from './which-account.tsx';

/** A question for each unknown account. A new client's are all new, so one button answers them as they stand. */
export function AccountQuestions({
  space,
  intake: { conversation, questions },
}: {
  space?: string;
  intake: Intake;
}) {
  const section = useRef<HTMLElement>(null);
  const together = questions.length > 1 && questions.every(({ labelled, offered }) => labelled && offered);
  function answerAll() {
    for (const answer of section.current?.querySelectorAll<HTMLElement>('[type=submit]') ?? [])
      answer.click();
  }
  return (
    <section ref={section} aria-label="Which account">
      <header className="row">
        <h2 className="grow">Which account, in whose books?</h2>
        {together && (
          <button className="button primary" onClick={answerAll}>
            Import all {count(questions.flatMap(({ statements }) => statements).length, 'statement')}
          </button>
        )}
      </header>
      {questions.map((question) => (
        <WhichAccount
          key={question.key}
          space={space}
          conversation={conversation}
          question={question}
          primary={!together}
        />
      ))}
    </section>
  );
}
