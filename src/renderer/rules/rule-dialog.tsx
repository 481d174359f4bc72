import { requireAmount } from '../books/amounts.ts';
import { CategorySelect } from '../books/category-select.tsx';
import type { BankAccount, ChartAccount } from '../books/records.ts';
import { useLines } from '../books/use-lines.tsx';
import type { Writer } from '../books/use-write.tsx';
import { Field } from '../ui/field.tsx';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { conditionOf } from './rule-words.ts';

const BLANK = { category: '', size: '' };

interface Props {
  accounts: ChartAccount[];
  banks: BankAccount[];
  currencyOf: (account?: string) => string;
  submit: Writer['submit'];
  onClose: () => void;
}

function partOf({ category, size }: typeof BLANK, currency: string) {
  if (!size.trim().endsWith('%')) return { category, amount: requireAmount(size, currency) };
  const percent = Number(size.replace('%', '').replace(',', '.'));
  if (!percent) throw new Error(`“${size}” is not clear. Write a share like 25%.`);
  return { category, percent };
}

export function RuleDialog({ accounts, banks, currencyOf, submit, onClose }: Props) {
  const { lines: parts, add, bound, removeButton } = useLines<typeof BLANK>('Part', [], 0);

  async function save({ category = '', match, vendor, from, to, least, most, way, account }: Filled) {
    const currency = currencyOf(account);
    const [min_amount, max_amount] = [least, most].map(
      (typed) => Math.abs(requireAmount(typed, currency)) || undefined,
    );
    const direction = way === 'in' || way === 'out' ? way : undefined;
    const tests = { match, vendor, from, to, min_amount, max_amount, direction, account } as const;
    const label = conditionOf(tests, currency).slice(0, 120);
    if (!label) throw new Error('Give some words, a vendor, an amount or a date for the rule to go by.');
    await submit('purch_add_rule', {
      label,
      category,
      ...tests,
      parts: parts.map((part) => partOf(part, currency)),
    });
  }

  return (
    <FormDialog
      title="Add a rule"
      about="It fits the rows that meet all that you fill in."
      verb="Add"
      onSubmit={save}
      onClose={onClose}
    >
      <InputField label="Description has" name="match" />
      <InputField label="Vendor is" name="vendor" />
      <Field label="Money">
        {(control) => (
          <select {...control} name="way">
            <option value="">In or out</option>
            <option value="out">Out</option>
            <option value="in">In</option>
          </select>
        )}
      </Field>
      <InputField label="At least" name="least" className="figure" />
      <InputField label="At most" name="most" className="figure" />
      <Field label="On account">
        {(control) => (
          <select {...control} name="account">
            <option value="">Any</option>
            {banks.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </Field>
      <InputField label="From" name="from" type="date" />
      <InputField label="Up to" name="to" type="date" />
      <Field label="Category" hint={parts.length > 0 ? 'It takes what the parts leave.' : undefined}>
        {(control) => <CategorySelect {...control} name="category" required accounts={accounts} />}
      </Field>
      <div className="form-lines">
        {parts.map((_, index) => (
          <div key={index} className="row">
            <CategorySelect className="grow" required accounts={accounts} {...bound(index, 'category')} />
            <input className="figure" required placeholder="Amount or %" {...bound(index, 'size')} />
            {removeButton(index)}
          </div>
        ))}
        <div className="row">
          <button type="button" className="button" onClick={() => add(BLANK)}>
            Split off a part
          </button>
        </div>
      </div>
    </FormDialog>
  );
}
