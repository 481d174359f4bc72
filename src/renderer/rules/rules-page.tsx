import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { CategorySelect } from '../books/category-select.tsx';
import { useChart } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { formatDate } from '../format/time.ts';
import { capitalised } from '../format/words.ts';
import { Field } from '../ui/field.tsx';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { Scroller } from '../ui/scroller.tsx';

const conditionOf = ({
  match,
  vendor,
  from,
  to,
}: Pick<ToolItem<'purch_rules'>, 'match' | 'vendor' | 'from' | 'to'>) =>
  [
    match && `description has “${match}”`,
    vendor && `vendor is ${vendor}`,
    from && `from ${formatDate(from)}`,
    to && `up to ${formatDate(to)}`,
  ]
    .filter(Boolean)
    .join(', ');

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
              <th style={{ width: '32%' }}>Category</th>
              <ActionsHead width={100} />
            </tr>
          </thead>
          <tbody>
            {lines.map(({ key, when, category, onEnd }) => (
              <tr key={key}>
                <td className="clip" title={when}>
                  {when}
                </td>
                <td className="clip">{category}</td>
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
  const { submit, write, receipt } = useWrite(space);
  const [adding, setAdding] = useState(false);

  async function addRule({ category = '', match, vendor, from, to }: Filled) {
    const label = conditionOf({ match, vendor, from, to }).slice(0, 120);
    if (!label) throw new Error('Give some words, a vendor or a date for the rule to go by.');
    await submit('purch_add_rule', { label, category, match, vendor, from, to });
  }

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
                when: capitalised(conditionOf(rule)),
                category: rule.category,
                onEnd: () => void write('purch_end_rule', { rule_id: rule.id, reason: 'Ended by hand' }),
              }))}
            />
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
      {adding && (
        <FormDialog
          title="Add a rule"
          about="It fits the rows that meet all that you fill in."
          verb="Add"
          onSubmit={addRule}
          onClose={() => setAdding(false)}
        >
          <InputField label="Description has" name="match" />
          <InputField label="Vendor is" name="vendor" />
          <InputField label="From" name="from" type="date" />
          <InputField label="Up to" name="to" type="date" />
          <Field label="Category">
            {(control) => <CategorySelect {...control} name="category" required accounts={accounts} />}
          </Field>
        </FormDialog>
      )}
    </BooksFrame>
  );
}
