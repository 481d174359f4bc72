// OFX, QFX and QBO, as SGML or XML.
import { plural } from '../counting.ts';
import { decimalsOf, displayAmount } from '../money.ts';
import { caution, excerpt, stillOpen } from '../settle/questions.ts';
import type { Settled } from '../settle/settle.ts';
import type { ReadOptions, Row, Statement } from '../statement.ts';
import { plainDate } from '../values/printed-date.ts';
import { type Element, find, findAll, parseMarkup, textAt } from './markup.ts';
import { type Remarks, signedByTypes } from './ofx-signs.ts';
import { accountName, byAccount, damaged, described, extras, minorUnits, tidy } from './structured.ts';

const PRODUCTS: Record<string, string> = {
  CHECKING: 'Checking',
  SAVINGS: 'Savings',
  MONEYMRKT: 'Money market',
  CREDITLINE: 'Credit line',
};

const dayAt = (element: Element | undefined, name: string) =>
  plainDate(textAt(element, name)?.replace(/^(\d{8}).*/s, '$1'));

function rowOf(entry: Element, index: number, currency: string | null): Row {
  const [name, memo] = [textAt(entry, 'NAME'), textAt(entry, 'MEMO')];
  return {
    date:
      dayAt(entry, 'DTPOSTED') ??
      dayAt(entry, 'DTUSER') ??
      damaged('OFX', `transaction ${index + 1} has no valid date`),
    amount:
      minorUnits(textAt(entry, 'TRNAMT'), currency) ??
      damaged('OFX', `transaction ${index + 1} has no valid amount`),
    // The name is cut at 32 letters, and the memo may have the whole of it.
    description:
      name && !tidy(memo).startsWith(tidy(name)) ? tidy(name) : described(memo ?? textAt(entry, 'TRNTYPE')),
    ...extras({
      bankId: textAt(entry, 'FITID'),
      checkNumber: textAt(entry, 'CHECKNUM'),
      memo: name && tidy(memo),
      category: textAt(entry, 'SIC'),
    }),
  };
}

const quoted = (row: Row) => `"${excerpt(`${row.date} ${row.description}`)}"`;

/** A transaction with `CORRECTFITID` replaces or deletes the one with that id. */
function corrected(entries: readonly Element[], remarks: Remarks): Element[] {
  const corrections = entries.filter((entry) => textAt(entry, 'CORRECTFITID'));
  if (!corrections.length) return [...entries];
  const byId = Map.groupBy(entries, (entry) => textAt(entry, 'FITID'));
  const gone = new Set<Element>();
  for (const correction of corrections) {
    const id = textAt(correction, 'CORRECTFITID');
    const deletes = textAt(correction, 'CORRECTACTION')?.toUpperCase() === 'DELETE';
    const wrong = byId.get(id)?.find((entry) => entry !== correction && !gone.has(entry));
    if (deletes) gone.add(correction);
    if (wrong) gone.add(wrong);
    else
      remarks.questions.push(
        caution(
          'correction',
          `The bank ${deletes ? 'withdraws' : 'replaces'} its transaction ${id}, which is not in this file (${excerpt(described(textAt(correction, 'NAME'), textAt(correction, 'TRNAMT')))}). If an earlier file brought it into the books, remove it there.`,
          'I have checked the books',
        ),
      );
  }
  if (gone.size)
    remarks.notes.push(`Left out ${plural(gone.size, 'transaction')} that the bank’s corrections cancel.`);
  return entries.filter((entry) => !gone.has(entry));
}

/** `CURRENCY` says that an amount is in another currency, and gives its rate. Under `ORIGCURRENCY` it is converted already. */
function foreignOf(entry: Element, home: string | undefined) {
  const code = textAt(entry, 'CURRENCY', 'CURSYM')?.toUpperCase();
  const rate = Number(textAt(entry, 'CURRENCY', 'CURRATE')?.replace(',', '.'));
  return code && code !== home ? { code, rate: rate > 0 && rate !== 1 ? rate : undefined } : undefined;
}

function rowsAndCurrency(
  element: Element,
  entries: readonly Element[],
  options: ReadOptions,
  remarks: Remarks,
) {
  const stated = textAt(element, 'CURDEF')?.toUpperCase();
  const foreign = entries.map((entry) => foreignOf(entry, stated));
  // With no rate, one currency on every row is the account's own.
  const own = foreign.every((each) => each && !each.rate && each.code === foreign[0]!.code)
    ? foreign[0]?.code
    : undefined;
  const currency = options.currency ?? own ?? stated ?? null;
  const rows = entries.map((entry, index) => {
    const other = own || foreign[index]?.code === currency ? undefined : foreign[index];
    if (!other?.rate) {
      const row = rowOf(entry, index, currency);
      if (other)
        remarks.questions.push(
          caution(
            'currency',
            `${quoted(row)} is in ${other.code}, and the file gives no rate. Is its amount right?`,
          ),
        );
      return row;
    }
    const row = rowOf(entry, index, other.code);
    const size = Math.abs(row.amount) * other.rate * 10 ** (decimalsOf(currency) - decimalsOf(other.code));
    remarks.notes.push(`Amounts in ${other.code} were converted at the rates that the file gives.`);
    return { ...row, amount: Math.sign(row.amount) * Math.round(Number(size.toFixed(6))) || 0 };
  });
  return { rows, currency };
}

/** The bank that made the file, where it gives a name and not a code. Two banks may give out the same last digits. */
function bankOf(root: Element): string | undefined {
  const name = tidy(textAt(root, 'FI', 'ORG'));
  return /^\p{L}[\p{L} .,&'-]{2,39}$/u.test(name) ? name : undefined;
}

function statementOf(
  element: Element,
  bank: string | undefined,
  options: ReadOptions,
  remarks: Remarks,
): Omit<Statement, 'check'> {
  const kind = element.name === 'CCSTMTRS' ? 'card' : element.name === 'STMTRS' ? 'bank' : 'other';
  const entries = corrected(findAll(element, 'STMTTRN'), remarks);
  const { rows: printed, currency } = rowsAndCurrency(element, entries, options, remarks);
  const types = entries.map((entry) => textAt(entry, 'TRNTYPE')?.toUpperCase() ?? '');
  const { rows, turned } = signedByTypes(printed, types, kind, options, remarks);
  rows.sort((a, b) => a.date.localeCompare(b.date));

  const product = kind === 'card' ? 'Card' : (PRODUCTS[textAt(element, 'ACCTTYPE') ?? ''] ?? 'Account');
  const ledger = find(element, 'LEDGERBAL');
  const [date, figure] = [dayAt(ledger, 'DTASOF'), minorUnits(textAt(ledger, 'BALAMT'), currency)];
  // A card that turns its rows round may print its debt as positive too.
  const amount = figure && turned && kind === 'card' ? -Math.abs(figure) : figure;
  const balance = date && amount !== undefined ? { date, amount } : undefined;
  const end = dayAt(element, 'DTEND');
  // Most banks give the balance of the day of the download, which later rows may have moved.
  const closes =
    balance &&
    balance.date >= (rows.at(-1)?.date ?? '') &&
    balance.date <= (end ?? rows.at(-1)?.date ?? balance.date);
  if (balance && !closes)
    remarks.notes.push(
      `The balance of ${displayAmount(balance.amount, currency)} is that of ${balance.date}, so it does not close these rows.`,
    );
  return {
    account: accountName(bank ? `${bank} ${product}` : product, textAt(element, 'ACCTID')),
    kind,
    currency,
    periodStart: dayAt(element, 'DTSTART'),
    periodEnd: end,
    opening: null,
    closing: closes ? balance.amount : null,
    ...(balance && !closes && { datedBalance: balance }),
    rows,
  };
}

export function readOfx(text: string, options: ReadOptions): Settled {
  if (!/<\/OFX\s*>/i.test(text)) damaged('OFX', 'it is cut short');
  const root = parseMarkup(text.slice(text.search(/<OFX[\s>]/i)));
  const elements = ['STMTRS', 'CCSTMTRS', 'INVSTMTRS'].flatMap((name) => findAll(root, name));
  if (!elements.length)
    damaged(
      'OFX',
      `it holds no statement${textAt(root, 'MESSAGE') ? ` ("${textAt(root, 'MESSAGE')}")` : ''}`,
    );
  const remarks: Remarks = {
    questions: [],
    notes: [],
    reasons: ['It is an OFX file, whose fields name each date and amount.'],
  };
  const bank = bankOf(root);
  const statements = byAccount(
    elements.map((element) => statementOf(element, bank, options, remarks)),
    elements.map((element) => textAt(element, 'ACCTID')),
  );
  return {
    statements,
    questions: stillOpen(remarks.questions, options),
    notes: [...new Set(remarks.notes)],
    ...(options.explain && { reasons: [...new Set(remarks.reasons)] }),
  };
}
