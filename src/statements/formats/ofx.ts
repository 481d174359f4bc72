// OFX, QFX and QBO, as SGML or XML.
import type { ReadOptions, Row, Statement } from '../statement.ts';
import { plainDate } from '../values/printed-date.ts';
import { type Element, find, findAll, parseMarkup, textAt } from './markup.ts';
import { accountName, byAccount, damaged, described, extras, minorUnits, tidy } from './structured.ts';

const PRODUCTS: Record<string, string> = {
  CHECKING: 'Checking',
  SAVINGS: 'Savings',
  MONEYMRKT: 'Money market',
  CREDITLINE: 'Credit line',
};
const GOES_OUT = /^(DEBIT|CHECK|FEE|SRVCHG|DIRECTDEBIT)$/;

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
    }),
  };
}

function statementOf(element: Element, options: ReadOptions): Omit<Statement, 'check'> {
  const currency = options.currency ?? textAt(element, 'CURDEF')?.toUpperCase() ?? null;
  const kind = element.name === 'CCSTMTRS' ? 'card' : element.name === 'STMTRS' ? 'bank' : 'other';
  const entries = findAll(element, 'STMTTRN');
  let rows = entries.map((entry, index) => rowOf(entry, index, currency));
  // Against the standard, some banks leave the sign to the type.
  if (rows.every((row) => row.amount >= 0))
    rows = rows.map((row, index) =>
      GOES_OUT.test(textAt(entries[index], 'TRNTYPE') ?? '') ? { ...row, amount: 0 - row.amount } : row,
    );
  const ledger = find(element, 'LEDGERBAL');
  const placeholder = /^0+$/.test(textAt(ledger, 'DTASOF') ?? '');
  return {
    account: accountName(
      kind === 'card' ? 'Card' : (PRODUCTS[textAt(element, 'ACCTTYPE') ?? ''] ?? 'Account'),
      textAt(element, 'ACCTID'),
    ),
    kind,
    currency,
    periodStart: dayAt(element, 'DTSTART'),
    periodEnd: dayAt(element, 'DTEND'),
    opening: null,
    closing: placeholder ? null : (minorUnits(textAt(ledger, 'BALAMT'), currency) ?? null),
    rows: rows.sort((a, b) => a.date.localeCompare(b.date)),
  };
}

export function readOfx(text: string, options: ReadOptions): Statement[] {
  if (!/<\/OFX\s*>/i.test(text)) damaged('OFX', 'it is cut short');
  const root = parseMarkup(text.slice(text.search(/<OFX[\s>]/i)));
  const elements = ['STMTRS', 'CCSTMTRS', 'INVSTMTRS'].flatMap((name) => findAll(root, name));
  if (!elements.length)
    damaged(
      'OFX',
      `it holds no statement${textAt(root, 'MESSAGE') ? ` ("${textAt(root, 'MESSAGE')}")` : ''}`,
    );
  return byAccount(
    elements.map((element) => statementOf(element, options)),
    elements.map((element) => textAt(element, 'ACCTID')),
  );
}
