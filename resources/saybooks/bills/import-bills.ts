import { type Bill, totalOf } from '../../../src/statements/kinds/bill-list.ts';
import { givenDocument, keepDocument } from '../documents/given.ts';
import { allAccounts } from '../ledger/accounts.ts';
import { fileText } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { mapOrRefuse, Refusal, refuse } from '../registry/refusal.ts';
import { int, optional, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { BILL_FIELDS, enterBill, type GivenBill } from './enter.ts';
import { isPayable } from './payables.ts';
import { checkWhose } from './whose-bill.ts';

const MOST_FLAGS = 20;

/** What the person gives outranks what was read. A file's category counts only where the chart has that very name. */
function asGiven(books: Books, read: Bill, said: Partial<GivenBill>): GivenBill {
  const lacks = (field: string): never =>
    refuse('missing', `The bill does not show its ${field}. Enter it from its card.`, {
      field,
      mend: 'person',
    });
  const vendor = said.vendor ?? read.vendor ?? lacks('vendor');
  const chart = allAccounts(books).filter((account) => !account.kind && !isPayable(account));
  const lines = read.lines.flatMap(({ amount, category = '' }) =>
    amount === 0
      ? []
      : [
          {
            amount,
            category: said.category ?? chart.find(({ name }) => folded(name) === folded(category))?.name,
          },
        ],
  );
  const isAsRead = (said.amount ?? totalOf(read)) === totalOf(read) && lines.length > 0;
  return {
    ...said,
    vendor,
    date: said.date ?? read.date ?? lacks('date'),
    due_on: said.due_on ?? read.due,
    number: said.number ?? read.number,
    currency: said.currency ?? read.currency ?? undefined,
    lines: said.lines ?? (isAsRead ? lines : said.amount ? undefined : lacks('amount')),
  };
}

const isRepeat = (error: unknown) => error instanceof Refusal && error.faults[0]?.code === 'already-done';

export const importBill = defineTool({
  name: 'purch_import_bill',
  title: "Import a vendor's bill",
  module: 'bills',
  kind: 'write',
  description:
    'Enter a bill, or a list of bills, from its file. It reads the vendor, dates and total. Add only what the person gives.',
  input: { text: fileText.describe('The whole bill'), category: BILL_FIELDS.category },
  unlisted: optional(BILL_FIELDS),
  output: { ids: strings, skipped: int },
  run(books, { text, ...said }, call) {
    const given = givenDocument(call, 'bill', text);
    const { id: document_id, files } = keepDocument(books, {
      ...given,
      // Bills that were kept without their addressee are known again.
      data: given.data.map((bill) => ({ ...bill, billedTo: undefined })),
    });
    const isList = given.data.length > 1;
    if (given.data.length === 0) refuse('unreadable', `${given.name} lists no bill.`, { field: 'text' });
    const enter = (read: Bill) => {
      try {
        const bill = asGiven(books, read, isList ? { category: said.category } : said);
        const whose = checkWhose(books, bill.vendor, read, !isList && said.vendor !== undefined);
        const entered = enterBill(books, bill, { document_id });
        return [{ ...entered, flags: [...whose, ...entered.flags] }];
      } catch (error) {
        // A list is handed over again as it grows.
        if (isList && isRepeat(error)) return [];
        throw error;
      }
    };
    const entered = (isList ? mapOrRefuse('Bill', 'text', given.data, enter) : given.data.map(enter)).flat();
    const skipped = given.data.length - entered.length;
    const ids = entered.map(({ id }) => idOf('bill', id));
    return {
      result: { ids: ids.slice(0, call.actor === 'person' ? undefined : 25), skipped },
      summary: isList
        ? `Entered ${counted(ids.length, 'bill')}.${skipped > 0 ? ` ${counted(skipped, 'was', 'were')} in the books already.` : ''}`
        : `Entered the ${entered[0]!.words}.`,
      subject: ids[0],
      flags: entered.flatMap(({ flags }) => flags).slice(0, MOST_FLAGS),
      files,
    };
  },
});
