import { useRef } from 'react';
import { count } from '../format/words.ts';
import { summaryOf, type Waiting } from './intake.ts';
import { byAccount, WhichAccount } from './which-account.tsx';

interface Props {
  space: string;
  unplaced: Waiting[];
  /** The currency of a statement that names none. */
  home: string;
}

/** A question for each unknown account. A new client's are all new, so one button answers them as they stand. */
export function AccountQuestions({ space, unplaced, home }: Props) {
  const section = useRef<HTMLElement>(null);
  const groups = [...byAccount(unplaced, home)];
  const together = groups.length > 1 && unplaced.every((one) => summaryOf(one).account);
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
            Import all {count(unplaced.length, 'statement')}
          </button>
        )}
      </header>
      {groups.map(([key, group]) => (
        <WhichAccount key={key} {...{ space, group, home }} primary={!together} />
      ))}
    </section>
  );
}
