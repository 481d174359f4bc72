// What can be done to a payment once it is recorded.
import { useRef, useState } from 'react';
import { requireAmount } from '../books/amounts.ts';
import { ReasonField } from '../books/fields.tsx';
import { useBooks } from '../books/use-books.ts';
import { decimalsOf, formatAmount, formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { FormDialog, InputField, MenuField } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import type { FormProps, Payment } from './invoice.ts';
import { MatchDialog } from './match-dialog.tsx';

type Props = FormProps & { space: string; payment: Payment };

const paymentWords = ({ amount, currency, customer }: Payment) =>
  `${formatMoney(Math.abs(amount), currency)} ${amount < 0 ? 'to' : 'from'} ${customer}`;

const DayField = ({ label, hint = 'Today, if left empty.' }: { label: string; hint?: string }) => (
  <InputField label={label} hint={hint} name="date" type="date" />
);

function ApplyForm({
  space,
  payment: { id, customer, customer_id, currency, unapplied },
  submit,
  onClose,
}: Props) {
  const { value, problem } = useBooks(space, 'solo_invoices', { customer_id, limit: 100_000 });
  if (!value) return <Problem text={problem} />;
  const open = value.items.filter((one) => one.open > 0 && one.currency === currency).reverse();
  return (
    <FormDialog
      title={`Apply ${customer}’s credit of ${formatMoney(unapplied, currency)}`}
      about={
        open.length === 0
          ? 'They have no open invoice. The credit stays until they do, or is refunded.'
          : undefined
      }
      verb="Apply"
      onSubmit={async ({ invoice_id = '', amount }) =>
        submit('solo_apply_payment', {
          payment_id: id,
          invoice_id,
          amount: amount ? requireAmount(amount, currency) : undefined,
        })
      }
      onClose={onClose}
    >
      <MenuField
        label="To invoice"
        name="invoice_id"
        options={open.map((one) => [one.id, `${one.number}, ${formatMoney(one.open, currency)} open`])}
      />
      <InputField
        label={`Amount in ${currency}`}
        hint="As much as it can take, if left empty."
        name="amount"
      />
    </FormDialog>
  );
}

const RefundForm = ({ payment: { id, customer, currency, unapplied }, submit, onClose }: Props) => (
  <FormDialog
    title={`Record a refund to ${customer}`}
    about="It comes out of their credit. Nothing is paid from here."
    verb="Record"
    onSubmit={async ({ amount, date }) =>
      submit('solo_refund_payment', { payment_id: id, amount: requireAmount(amount, currency), date })
    }
    onClose={onClose}
  >
    <InputField
      label={`Amount in ${currency}`}
      name="amount"
      required
      defaultValue={formatAmount(unapplied, decimalsOf(currency))}
    />
    <DayField label="Paid on" />
  </FormDialog>
);

const ReturnForm = ({ payment, submit, onClose }: Props) => (
  <FormDialog
    title={`Did the bank return ${paymentWords(payment)}?`}
    about="As when a check bounces. Its invoices are owed again from that day, and earlier months stay as they were."
    verb="Record"
    onSubmit={({ date, reason }) => submit('solo_return_payment', { payment_id: payment.id, date, reason })}
    onClose={onClose}
  >
    <DayField label="Returned on" />
    <ReasonField />
  </FormDialog>
);

const UnapplyForm = ({ payment, submit, onClose }: Props) => (
  <FormDialog
    title={`Take ${paymentWords(payment)} off ${payment.invoices.join(', ')}?`}
    about="It becomes the customer’s credit, to apply or refund."
    verb="Unapply"
    onSubmit={({ date, reason = '' }) =>
      submit('solo_unapply_payment', { payment_id: payment.id, date, reason })
    }
    onClose={onClose}
  >
    <DayField label="From" hint="The first day that is not locked, if left empty." />
    <ReasonField required />
  </FormDialog>
);

const VoidForm = ({ payment, submit, onClose }: Props) => (
  <FormDialog
    title={`Void ${paymentWords(payment)}?`}
    about="Void only what was recorded by mistake. A check that bounced was returned."
    verb="Void"
    onSubmit={({ reason = '' }) => submit('solo_void_payment', { payment_id: payment.id, reason })}
    onClose={onClose}
  >
    <ReasonField required />
  </FormDialog>
);

const DAYS_BEFORE = 31;

/** First which row it is, unless it has one, and then what else is in that row. */
function DepositForm({ space, payment, submit, onClose }: Props) {
  const from = new Date(Date.parse(payment.received_at) - DAYS_BEFORE * 86_400_000)
    .toISOString()
    .slice(0, 10);
  const { value, problem } = useBooks(space, 'purch_transactions', { from, order: 'oldest', limit: 2000 });
  const [rowId, setRow] = useState(payment.deposit);
  const picked = useRef<string>(undefined);
  if (rowId) return <MatchDialog {...{ space, rowId, submit, onClose }} />;
  if (!value) return <Problem text={problem} />;
  const distance = ({ date }: { date: string }) =>
    Math.abs(Date.parse(date) - Date.parse(payment.received_at));
  const rows = value.items
    .filter(({ amount, currency }) => amount * payment.amount > 0 && currency === payment.currency)
    .sort((a, b) => distance(a) - distance(b));
  return (
    <FormDialog
      title={`Which row is ${paymentWords(payment)} in?`}
      about={rows.length === 0 ? 'No statement in the books shows it yet.' : undefined}
      verb="Continue"
      onSubmit={async ({ row }) => (picked.current = row)}
      onClose={() => (picked.current ? setRow(picked.current) : onClose())}
    >
      <MenuField
        label="Row"
        name="row"
        options={rows.map((row) => [
          row.id,
          `${formatDate(row.date)}, ${formatMoney(row.amount, row.currency)}, ${row.description}`,
        ])}
      />
    </FormDialog>
  );
}

export const PAYMENT_FORMS = {
  apply: ApplyForm,
  refund: RefundForm,
  return: ReturnForm,
  unapply: UnapplyForm,
  void: VoidForm,
  deposit: DepositForm,
};
