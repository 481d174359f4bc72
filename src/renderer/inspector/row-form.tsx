import { type SubmitEvent, useState } from 'react';
import type { Row } from '../../contract/attachment.ts';
import { formatAmount, parseAmount } from '../format/money.ts';
import { Problem } from '../ui/problem.tsx';

export const amountHint = (decimals: number) => `Type a figure such as ${formatAmount(123450, decimals)}.`;

interface Props {
  title: string;
  initial: { date: string; description: string; amount?: number };
  decimals: number;
  busy: boolean;
  onSave: (fields: Pick<Row, 'date' | 'description' | 'amount'>) => void;
}

export function RowForm({ title, initial, decimals, busy, onSave }: Props) {
  const [date, setDate] = useState(initial.date);
  const [description, setDescription] = useState(initial.description);
  const [figure, setFigure] = useState(
    initial.amount === undefined ? '' : formatAmount(initial.amount, decimals),
  );
  const [fault, setFault] = useState<string>();

  function save(event: SubmitEvent) {
    event.preventDefault();
    const amount = parseAmount(figure, decimals);
    setFault(amount === null ? `${amountHint(decimals)} Money out takes a minus sign.` : undefined);
    if (amount !== null) onSave({ date, description, amount });
  }

  return (
    <form className="row-form" aria-label={title} onSubmit={save}>
      <input
        type="date"
        aria-label="Date"
        required
        max="9999-12-31"
        value={date}
        onChange={(event) => setDate(event.target.value)}
      />
      <input
        aria-label="Description"
        placeholder="Description"
        required
        value={description}
        onChange={(event) => setDescription(event.target.value)}
      />
      <input
        className="figure"
        aria-label="Amount"
        placeholder="Amount"
        required
        aria-invalid={fault !== undefined}
        value={figure}
        onChange={(event) => setFigure(event.target.value)}
      />
      <button className="button primary" disabled={busy}>
        Save row
      </button>
      <Problem text={fault} />
    </form>
  );
}
