// ISO 20022 CAMT.053, and the reports (052) and notices (054) that share its entries.
import type { ReadOptions, Row, Statement } from '../statement.ts';
import { plainDate } from '../values/printed-date.ts';
import { type Element, find, findAll, parseMarkup, textAt } from './markup.ts';
import { accountName, byAccount, damaged, described, extras, minorUnits } from './structured.ts';

/** A date stands in a `Dt` or a `DtTm`, or in the element itself. */
const dayIn = (element: Element | undefined) =>
  plainDate((element?.children[0] ?? element)?.text.trim().slice(0, 10));
const numberOf = (statement: Element) =>
  textAt(statement, 'ACCT', 'ID', 'IBAN') ?? textAt(statement, 'ACCT', 'ID', 'ID');

/** A reversal's indicator already gives the way that the reversal itself goes. */
function amountOf(element: Element | undefined, currency: string | null): number | undefined {
  const size = minorUnits(textAt(element, 'AMT'), currency);
  return size !== undefined && textAt(element, 'CDTDBTIND') === 'DBIT' ? 0 - Math.abs(size) : size;
}

function rowOf(entry: Element, index: number, currency: string | null): Row {
  const amount = amountOf(entry, currency) ?? damaged('CAMT', `entry ${index + 1} has no valid amount`);
  const parties = findAll(entry, 'RLTDPTIES').map((each) => textAt(each, amount < 0 ? 'CDTR' : 'DBTR', 'NM'));
  const remittance = findAll(entry, 'USTRD').map((each) => each.text);
  const information = textAt(entry, 'ADDTLNTRYINF') ?? textAt(entry, 'ADDTLTXINF');
  const code = ['SUBFMLYCD', 'CD'].map((name) => textAt(entry, 'BKTXCD', name));
  return {
    date:
      dayIn(find(entry, 'BOOKGDT')) ??
      dayIn(find(entry, 'VALDT')) ??
      damaged('CAMT', `entry ${index + 1} has no valid date`),
    amount,
    description:
      described(...parties.slice(0, 3), ...remittance.slice(0, 4)) ||
      described(information ?? textAt(entry, 'RLTDPTIES', 'NM') ?? textAt(entry, 'CDTRREFINF', 'REF')) ||
      described(...code, textAt(entry, 'ACCTSVCRREF')),
    ...extras({
      bankId: textAt(entry, 'ACCTSVCRREF') ?? textAt(entry, 'NTRYREF'),
      checkNumber: textAt(entry, 'CHQNB'),
      memo: described(information),
    }),
  };
}

function statementOf(element: Element, options: ReadOptions): Omit<Statement, 'check'> {
  const currency =
    options.currency ?? textAt(element, 'ACCT', 'CCY') ?? find(element, 'AMT')?.attributes.Ccy ?? null;
  const balances = findAll(element, 'BAL');
  const balance = (...codes: string[]) =>
    codes.map((code) => balances.find((each) => textAt(each, 'TP', 'CD') === code)).find(Boolean);
  const [opening, closing] = [balance('OPBD', 'PRCD'), balance('CLBD')];
  const booked = findAll(element, 'NTRY').filter(
    (entry) => !/^(PDNG|INFO|FUTR)$/.test(textAt(entry, 'STS') ?? textAt(entry, 'STS', 'CD') ?? ''),
  );
  return {
    account: accountName('Account', numberOf(element)),
    kind: 'bank',
    currency,
    periodStart: dayIn(find(opening, 'DT')) ?? dayIn(find(element, 'FRDTTM')),
    periodEnd: dayIn(find(closing, 'DT')) ?? dayIn(find(element, 'TODTTM')),
    opening: amountOf(opening, currency) ?? null,
    closing: amountOf(closing, currency) ?? null,
    rows: booked.map((entry, index) => rowOf(entry, index, currency)),
  };
}

export function readCamt(text: string, options: ReadOptions): Statement[] {
  if (!/<\/(\w+:)?BkToCstmr\w+>/.test(text)) damaged('CAMT', 'it is cut short');
  const root = parseMarkup(text);
  const elements = ['STMT', 'RPT', 'NTFCTN'].flatMap((name) => findAll(root, name));
  if (!elements.length) damaged('CAMT', 'it holds no statement');
  return byAccount(
    elements.map((element) => statementOf(element, options)),
    elements.map(numberOf),
  );
}
