import { useState } from 'react';
import type { Edit, StatementSummary } from '../../contract/attachment.ts';
import { isDebt } from '../books/amounts.ts';
import { formatAmount, parseAmount } from '../format/money.ts';
import { amountHint } from './row-form.tsx';

interface EntryProps {
  label: string;
  value: string;
  className?: string;
  /** Returns what is wrong with the text, if it cannot be taken. */
  onCommit: (text: string) => string | void;
}

/** A field that is saved by Return, or by leaving it. Give it its value as `key`. */
function Entry({ label, value, className, onCommit }: EntryProps) {
  const [fault, setFault] = useState<string>();
  const commit = ({ value: typed }: HTMLInputElement) =>
    setFault((typed !== value && onCommit(typed.trim())) || undefined);
  return (
    <label>
      <small>{label}</small>
      <input
        className={className}
        defaultValue={value}
        placeholder="Not given"
        aria-invalid={fault !== undefined}
        onBlur={(event) => commit(event.target)}
        onKeyDown={(event) => event.key === 'Enter' && commit(event.currentTarget)}
      />
      {fault && (
        <small className="bad" role="alert">
          {fault}
        </small>
      )}
    </label>
  );
}

interface Props {
  summary: StatementSummary;
  onEdit: (edit: Edit) => void;
}

export function Balances({ summary, onEdit }: Props) {
  const { account, kind, currency, decimals, opening, closing, moneyIn, moneyOut } = summary;
  // A card's or a loan's statement prints what is owed as a positive figure, and the person copies what they see.
  const owed = isDebt(kind ?? '');
  const asPrinted = (minor: number) => (owed ? 0 - minor : minor);

  function balance(end: 'opening' | 'closing', label: string) {
    const minor = summary[end];
    const value = minor === null ? '' : formatAmount(asPrinted(minor), decimals);
    function commit(text: string) {
      const typed = parseAmount(text, decimals);
      if (text !== '' && typed === null) return amountHint(decimals);
      onEdit({ kind: 'set-balances', opening, closing, [end]: typed === null ? null : asPrinted(typed) });
    }
    return <Entry key={end + value} className="figure" label={label} value={value} onCommit={commit} />;
  }

  const total = (label: string, minor: number) => (
    <p className="figure">
      <small>{label}</small>
      <span>{formatAmount(Math.abs(minor), decimals)}</span>
    </p>
  );

  return (
    <div className="balances">
      <Entry
        key={account}
        label={currency ? `Account (${currency})` : 'Account'}
        value={account ?? ''}
        onCommit={(text) => (text ? onEdit({ kind: 'set-account', account: text }) : 'Name the account.')}
      />
      {balance('opening', owed ? 'Owed at start' : 'Opening balance')}
      {total('Money in', moneyIn)}
      {total('Money out', moneyOut)}
      {balance('closing', owed ? 'Owed at end' : 'Closing balance')}
    </div>
  );
}
