import { accountById } from '../ledger/accounts.ts';
import { paging, text } from '../registry/fields.ts';
import { fitting, page, pageWindow } from '../registry/paging.ts';
import { refuse, refuseFaults } from '../registry/refusal.ts';
import { fault } from '../registry/remark.ts';
import { figures, int, objects, paged, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { categoriesOf } from './categories.ts';
import { codeRow } from './coding.ts';
import { inTransitOn } from './in-transit.ts';
import { codeAsPair } from './matches.ts';
import { requireTxn, ROW, rowLister, type Txn, txnById } from './rows.ts';
import { keepApart } from './unmatched.ts';

const PAIR = {
  id: string,
  date: string,
  from: string,
  to: string,
  ...figures('amount'),
  out_transaction_id: string,
  in_transaction_id: string,
};

/** A transfer goes by the number of its outgoing row. */
function shownPair(books: Books, out: Txn, into: Txn) {
  return {
    id: idOf('txn', out.id).replace('T-', 'TR-'),
    date: out.date,
    from: accountById(books, out.account_id).name,
    to: accountById(books, into.account_id).name,
    ...amounts(into.currency, { amount: into.amount }),
    out_transaction_id: idOf('txn', out.id),
    in_transaction_id: idOf('txn', into.id),
  };
}

export const pairTransfer = defineTool({
  name: 'purch_pair_transfer',
  title: 'Pair a transfer',
  module: 'review',
  kind: 'write',
  description:
    "Code two rows as the two sides of one move between own accounts. Each one's category is the other account.",
  input: { out_transaction_id: text, in_transaction_id: text, reason: text.optional() },
  output: PAIR,
  run(books, args) {
    const [out, into] = [
      requireTxn(books, args.out_transaction_id),
      requireTxn(books, args.in_transaction_id),
    ];
    refuseFaults([
      (out.amount >= 0 || out.amount !== -into.amount || out.currency !== into.currency) &&
        fault(
          'does-not-add-up',
          `The first must be money out and the second the same amount in: they are ${money(out.amount, out.currency)} and ${money(into.amount, into.currency)}.`,
          { field: 'in_transaction_id' },
        ),
      out.account_id === into.account_id &&
        fault('wrong-account', 'Both rows are on one account.', { field: 'in_transaction_id' }),
      ...[out, into].map(
        (row) =>
          row.pair_id !== null &&
          fault('wrong-state', `${idOf('txn', row.id)} is already paired with ${idOf('txn', row.pair_id)}.`, {
            field: row === out ? 'out_transaction_id' : 'in_transaction_id',
          }),
      ),
    ]);
    codeAsPair(books, out, into);
    const result = shownPair(books, out, into);
    return {
      result,
      summary: `Paired ${result.amount_display} from ${result.from} to ${result.to}.`,
      subject: result.id,
    };
  },
});

export const unpairTransfer = defineTool({
  name: 'purch_unpair_transfer',
  title: 'Unpair a transfer',
  module: 'review',
  kind: 'write',
  description: 'Say that two paired rows are not one transfer. Both are unreviewed again.',
  input: { transfer_id: text, reason: text },
  output: { unreviewed: strings },
  run(books, args) {
    const row = requireTxn(books, args.transfer_id.replace(/^TR/i, 'T'));
    const ids = [
      row.id,
      row.pair_id ??
        refuse('not-found', `Transfer ${args.transfer_id} does not exist.`, { field: 'transfer_id' }),
    ];
    const categories = categoriesOf(books);
    for (const id of ids) codeRow(books, categories, id, categories.forRole('uncategorised'), { by: '' });
    keepApart(books, row.id, [`txn ${row.pair_id}`]);
    const unreviewed = ids.map((id) => idOf('txn', id));
    return { result: { unreviewed }, summary: `Unpaired ${unreviewed.join(' and ')}; both are unreviewed.` };
  },
});

export const transfers = defineTool({
  name: 'purch_transfers',
  title: 'List transfers',
  module: 'review',
  kind: 'read',
  description: 'Paired transfers, and those in transit, whose other side is not in the books yet.',
  input: paging,
  output: { ...paged(PAIR), in_transit_count: int, in_transit: objects(ROW) },
  run(books, args, call) {
    const paired = 'FROM txn WHERE pair_id IS NOT NULL AND amount < 0';
    const count = books.number(`SELECT count(*) ${paired}`);
    const outs = books.all<Txn>(
      `SELECT * ${paired} ORDER BY date DESC, id LIMIT @limit OFFSET @offset`,
      pageWindow(call, args),
    );
    const waiting = inTransitOn(books);
    return {
      result: {
        ...page(
          call,
          args,
          count,
          outs.map((out) => shownPair(books, out, txnById(books, out.pair_id!))),
          2400,
        ),
        in_transit_count: waiting.length,
        in_transit: fitting(call, waiting.slice(-1000).map(rowLister(books, call)), 2000),
      },
      summary: `Read ${counted(count, 'paired transfer')}, and ${waiting.length} in transit.`,
    };
  },
});
