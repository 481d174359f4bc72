import { Plus } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useBankAccounts, useChart } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { capitalised } from '../format/words.ts';
import { Scroller } from '../ui/scroller.tsx';
import { RuleDialog } from './rule-dialog.tsx';
import { conditionOf, outcomeOf } from './rule-words.ts';
import { TidyUp } from './tidy-up.tsx';

interface ListProps {
  title: string;
  about: string;
  heading: string;
  verb: string;
  lines: { key: string; when: string; category?: string; onEnd: () => void }[];
}

function List({ title, about, heading, verb, lines }: ListProps) {
  return (
    <section aria-label={title}>
      <header className="records-head">
        <h2>{title}</h2>
        <p className="quiet">
          {about} {lines.length === 0 && 'There are none yet.'}
        </p>
      </header>
      {lines.length > 0 && (
        <table className="table records-table">
          <thead>
            <tr>
              <th>{heading}</th>
              <th style={{ width: '45%' }}>Category</th>
              <ActionsHead width={100} />
            </tr>
          </thead>
          <tbody>
            {lines.map(({ key, when, category, onEnd }) => (
              <tr key={key}>
                <td className="clip" title={when}>
                  {when}
                </td>
                <td style={{ overflowWrap: 'anywhere', whiteSpace: 'normal' }}>{category}</td>
                <RowActions>
                  <RowAction label={verb} onClick={onEnd} />
                </RowActions>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function RulesPage({ space }: BooksPageProps) {
  const rules = useBooks(space, 'purch_rules', { limit: 100_000 });
  const known = useBooks(space, 'purch_vocabulary');
  const accounts = useChart(space).value?.items ?? [];
  const banks = useBankAccounts(space).value ?? [];
  const currencyOf = (account?: string) =>
    (banks.find(({ name }) => name === account) ?? banks[0])?.currency ?? 'USD';
  const { submit, write, receipt } = useWrite(space);
  const [adding, setAdding] = useState(false);

  const add = (
    <button className="button" onClick={() => setAdding(true)}>
      <Plus /> Add a rule
    </button>
  );
  return (
    <BooksFrame space={space} title="Rules" actions={add} problem={rules.problem ?? known.problem}>
      <Scroller>
        {rules.value && known.value && (
          <div className="records">
            <List
              title="Your rules"
              about="A rule proposes its category in Review, and changes no row by itself."
              heading="Rows"
              verb="End"
              lines={rules.value.items.map((rule) => ({
                key: rule.id,
                when: capitalised(conditionOf(rule, currencyOf(rule.account))),
                category: outcomeOf(rule, currencyOf(rule.account)),
                onEnd: () => void write('purch_end_rule', { rule_id: rule.id, reason: 'Ended by hand' }),
              }))}
            />
            <TidyUp space={space} write={write} />
            <List
              title="Remembered vendors"
              about="What you chose in Review is proposed for the vendor’s next rows."
              heading="Vendor"
              verb="Forget"
              lines={known.value.vendors
                .toSorted((a, b) => a.name.localeCompare(b.name))
                .map(({ name, category }) => ({
                  key: name,
                  when: name,
                  category,
                  onEnd: () => void write('purch_forget_vendor', { vendor: name }),
                }))}
            />
          </div>
        )}
      </Scroller>
      {receipt}
      {adding && <RuleDialog {...{ accounts, banks, currencyOf, submit }} onClose={() => setAdding(false)} />}
    </BooksFrame>
  );
}
