// What words suggest about the way that money went. They only ever break a tie that the figures leave.
import type { AccountKind } from '../statement.ts';
import { anyOf, fold, onlyOf } from './fold.ts';

/** 1 is money in, -1 money out, 0 not said. */
export type Side = 1 | -1 | 0;

/** Whether a balance printed plain is owed, so that a payment to the account is money in. */
export const isDebt = (kind: AccountKind | null) => kind === 'card' || kind === 'loan';

const sideBy = (text: string, into: RegExp, out: RegExp): Side =>
  (Number(into.test(text)) - Number(out.test(text))) as Side;

const MARK_IN = onlyOf(
  `c, cr, crdt, credit, credito, kredit, h, haben, bij, in, inflow, incoming, income, deposit, money in, entrada, abono, ingreso, gutschrift, einnahme, 收入, 收, 入金, 贷, 입금`,
);
const MARK_OUT = onlyOf(
  `d, dr, db, dbit, debit, debito, debet, s, soll, af, out, outflow, outgoing, expense, withdrawal, money out, saida, cargo, gasto, belastung, ausgabe, 支出, 支, 出金, 借, 출금`,
);

/** A cell that is only a mark of direction, such as "DR" or "Credit". */
export function sideOfMark(cell: string): Side {
  if (cell === '+' || cell === '-') return cell === '+' ? 1 : -1;
  return cell.length > 12 || /\d/.test(cell) ? 0 : sideBy(fold(cell), MARK_IN, MARK_OUT);
}

const PAID_OUT = anyOf('purchases?, withdrawals?, atm, pos, cash advance');

/** What a column of types states. A charge, a sale or a refund goes one way for a buyer and the other for a seller. */
export const sideOfType = (type: string): Side =>
  sideOfMark(type) || (PAID_OUT.test(fold(type)) && !COMES_IN.test(fold(type)) ? -1 : 0);

const CARD_PAYMENT = anyOf(
  `(?:payment|pymt|pmt|paiement).* (?:thank ?you|thanks|merci), thank you.* payment, ^payment received$, paiement recu, pagamento recebido, su pago`,
);
const COMES_IN = anyOf(
  `salary, payroll, wages, deposit, dep, refund, return, reversal, rebate, cash ?back, dividend, interest (?:paid|earned|payment|credit),
  credit$, ^credit(?! card), (?:ach|direct|bank|giro) credit, received, incoming, (?:transfer|payment|wire|zelle) (?:from|in), payout,
  gehalt, lohn, gutschrift, erstattung, salaire, remboursement, depot, recu, salaris, storting, nomina, abono, ingreso, devolucion,
  stipendio, accredito, salario, estorno, recebid[oa], lon`,
  '工资, 退款, 給与',
);
const GOES_OUT = anyOf(
  `purchase, sale$, withdrawal, pos, atm, debit, fee, charge, (?:transfer|payment|wire|zelle) (?:to|out), bill pay\\w*, card payment, ^check, ^cheque,
  subscription, grocer\\w+, supermarket, market, restaurant, cafe, coffee, bakery, pharmacy, fuel, gas, parking, taxi, hotel, airlines?, store, shop,
  lastschrift, kartenzahlung, entgelt, abbuchung, prelevement, prlv, retrait, achat, frais, incasso, betaalautomaat, compra, recibo, comision, addebito, prelievo, saque, tarifa`,
);

export const isCardPayment = (description: string) => CARD_PAYMENT.test(fold(description));

const REPAYMENT = onlyOf(
  '(?:re)?payment, pmt, principal, loan, mortgage, instal+ment, regular, monthly, scheduled, extra, auto, received',
);
const LENDERS_CHARGE = onlyOf('interest, charged?, accrued, finance, loan, late, fee');
const OF_A_LOAN = anyOf('principal, loan, mortgage, repayment, interest');

/** What a row is on a loan's statement, if it says nothing else: 1 lowers the debt, and -1 raises it. */
export function sideOnLoan(description: string): Side {
  return description.length > 40 ? 0 : sideBy(fold(description), REPAYMENT, LENDERS_CHARGE);
}

export const speaksOfLoan = (description: string) => OF_A_LOAN.test(fold(description));

const OTHER_PARTY = anyOf('(?:transfer|payment|wire|zelle) (?:to|from|for), invoice');

/** Words that both parties to a payment would see, each on their own side. */
export const namesOtherParty = (description: string) => OTHER_PARTY.test(fold(description));

export function sideOfDescription(description: string, kind: AccountKind | null): Side {
  const text = fold(description);
  if (CARD_PAYMENT.test(text) || (isDebt(kind) && /^(\w+ )?(payment|pymt|autopay)\b/.test(text))) return 1;
  if (/refund|reversal|payroll|salary/.test(text)) return 1;
  return sideBy(text, COMES_IN, GOES_OUT);
}

const HEADING_IN = `deposits?, credits?, additions?, money in, paid in, incoming, receipts, refunds?, returns, interest (?:paid|earned), gutschriften, eingange, depots, depositos, abonos, creditos, entrate, versements, recus`;
const HEADING_OUT = `withdrawals?, debits?, subtractions?, deductions?, money out, paid out, outgoing, purchases?, charges?, charged, fees?, checks?, cheques?, drafts, advances, belastungen, ausgange, retraits, retiros, cargos, compras, achats, debitos, uscite, prelevements, frais`;
const HEADING_FILLER = `and, or, other, all, your, new, total, electronic, atm, card, online, banking, bank, ach, pos, service, interest, cash, misc, miscellaneous,
  paid, cleared, posted, presented, conventionally, substitute, continued, cont, d, adjustments?, transfers?, payments?, standard, customer, direct, wire, funds,
  transactions?, activity, details?, account, in, number, order, numerical, to, from, et, autres, y, otros, e, und`;
const HEADING = onlyOf(`${HEADING_IN}, ${HEADING_OUT}, ${HEADING_FILLER}`);
const [SAYS_IN, SAYS_OUT] = [anyOf(HEADING_IN), anyOf(HEADING_OUT)];

/** The way that a section's heading sends its rows. Payments lower a card's debt and a bank account's balance. */
export function sideOfHeading(heading: string, kind: AccountKind | null): Side {
  const text = fold(heading).replace(/(credit|debit|check) card|deposit account/g, 'card');
  if (!HEADING.test(text)) return 0;
  const side = sideBy(text, SAYS_IN, SAYS_OUT);
  if (!/payment/.test(text)) return side;
  const payments = isDebt(kind) ? 1 : -1;
  // "Payments and credits" is money in wherever it stands.
  return SAYS_IN.test(text) ? side : side === -payments ? 0 : payments;
}

const CHARGE = anyOf(
  'interest, fees?, (?:service|finance|bank|monthly) charges?, dividends?, tax, zins\\w*, \\w*entgelt\\w*, \\w*gebuhr\\w*, frais, interets, interes\\w+, rente, juros',
);
const ROWS = anyOf(
  'deposits, withdrawals, checks, cheques, purchases, payments, debits, credits, transactions',
);

/** Whether an undated line names a whole class of rows, as "4 Withdrawals / Debits" does. */
export function namesRows(description: string): boolean {
  const text = fold(description)
    .replace(/ ?\b(items?|totall?ing|this period)\b/g, '')
    .trim();
  return ROWS.test(text) && HEADING.test(text);
}

/** Interest or a fee, which a statement may print only as a sum. "Withdrawals and fees" sums up rows. */
export function isBanksOwn(description: string): boolean {
  const text = fold(description);
  return CHARGE.test(text) && (!ROWS.test(text) || / on /.test(text));
}

const ASIDE = anyOf(
  `pending, scheduled, upcoming, future, outstanding, unbilled, authori[sz]ations, holds, instal?lments?, plans?, rewards?, points, year to date,
  daily (?:\\w+ )?balances?, balance (?:summary|by date|detail), summary of (?:checks|fees), images, vorgemerkt\\w*, a venir, pendientes, futuros`,
);

/** A heading over dated figures that are not the account's rows. */
export const isAsideHeading = (heading: string) => heading.length < 140 && ASIDE.test(fold(heading));

const UNBOOKED = onlyOf(
  `pending, authori[sz]ed, authori[sz]ation, processing, hold, declined, denied, failed, reverted, cancell?ed, rejected, voided, memo, scheduled,
  (?:umsatz )?vorgemerkt, storniert, ausstehend, autorizzato, en attente, pendiente, pendente, reserverat, reservert, 交易关闭`,
);

/** A status that says that no money has moved, or not yet. */
export const isUnbooked = (status: string) => status.length < 24 && UNBOOKED.test(fold(status));

const BOOKED = anyOf(
  'posted, booked, completed?, cleared, uncleared, reconciled, settled, paid, sent, issued, approved, success\\w*, processed, executed, refunded',
);

/** A status that says that the money has moved. */
export const isBooked = (status: string) => BOOKED.test(fold(status));

const AUTHORISATION = anyOf(
  '(?:pre ?)?authori[sz]ation(?: (?:hold|only|request|reversal|void|release|expired))?$, ^pre ?auth$',
);

/** A type of line that only sets money aside, or frees it again. */
export const isAuthorisation = (type: string) => /auth/i.test(type) && AUTHORISATION.test(fold(type));
