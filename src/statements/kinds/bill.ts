// A vendor's invoice, or a list of them.
import { sum } from '../counting.ts';
import { displayAmount } from '../money.ts';
import { caution } from '../settle/questions.ts';
import { isConfirmed } from '../settle/settle.ts';
import type { ReadOptions } from '../statement.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import { type Bill, billsWords, isBillList, readBillList } from './bill-list.ts';
import { askOfPaid, isStamped, PAYMENT } from './bill-paid.ts';
import type { Checked, Contents, KindReader } from './kind.ts';
import { calendarOf, type Found, fullDate, type Labelled, labelled, letterhead, named } from './labelled.ts';
import { titleOfNoBill } from './lookalikes.ts';

const MOST_LETTERS = 60_000;
const TITLE_LINES = 15;
/** Taxes, shipping and discounts between the subtotal and the total. */
const MOST_ADDITIONS = 8;

const TITLE = anyOf(
  'invoice, (?:your|utility|electric|gas|water|phone) bill, bill (?:date|number|no), credit (?:note|memo)',
);
const CREDIT = named('(?:.* )?credit (?:note|memo)(?: .*)?');
const OF_AN_ACCOUNT = anyOf('minimum payment, credit limit, opening balance, closing balance, principal');
const NUMBER = [
  named(
    '(?:tax )?(?:invoice|inv|bill|credit note|credit memo) (?:number|no|nr|num|id|#)(?: #)?, invoice#, inv#',
  ),
  named('(?:tax )?invoice, credit note, credit memo, number, no, #, reference'),
];
const DATE = [
  named(
    '(?:invoice|bill|billing|issue|statement|credit note) date, date (?:of issue|issued), issued(?: on)?, tax point',
  ),
  named('date, dated'),
];
const DUE = named('(?:payment )?due(?: date| on| by)?, date due, (?:please )?pay by, payable by');
const TERMS = named('(?:payment )?terms');
const VENDOR = named('vendor(?: name)?, supplier(?: name)?, (?:bill |billed |invoice )?from, seller');
const ADDRESSEE = named('(?:bill|billed|sold|invoice|invoiced) to, customer(?: name)?, client(?: name)?, to');
const PAYEE = named(
  '(?:please )?(?:make )?(?:all )?(?:checks |cheques )?payable to, (?:please )?remit(?: payment)? to, pay to',
);
/** What was charged this time comes first, since the amount due may hold an earlier bill too. */
const CHARGED = named(
  'invoice (?:total|amount), total invoice(?: amount)?, (?:total )?(?:current|new) charges, total this (?:invoice|bill)',
);
const TOTAL = named(
  '(?:grand |credit )?total(?: amount| credit)?(?: (?:incl|including|inc) (?:tax|vat|gst))?',
);
const OWED = named(
  '(?:total )?(?:amount|balance) (?:now )?(?:due|payable), total (?:due|payable|to pay), please pay',
);
const SUBTOTAL = named(
  'sub ?total, net total, total net, total (?:before|excl|excluding|ex) (?:tax|vat|gst)',
);
const BROUGHT_FORWARD = named(
  '(?:previous|prior) balance, balance (?:brought )?forward, past due(?: amount| balance)?',
);
const ITEMS_AMOUNT = named(
  '(?:line |net |ext |extended )?(?:amount|total)(?: [a-z]{3})?, extended(?: price)?',
);

const asNumber = (text: string) =>
  /^[\w./-]{1,40}$/.test(text) && /\d/.test(text) && !/^\d+[/.]\d+[/.]\d+$/.test(text) ? text : undefined;
const asName = (text: string) =>
  /\p{L}{2}/u.test(text) &&
  !/:$|^(?:bill(?:ed)? |ship )?to$|^(?:invoice|date)\b/i.test(text) &&
  !fullDate(text)
    ? text.replace(/[.,]$/, '').slice(0, 120)
    : undefined;

/** The days that the terms allow. */
function termsIn(page: Labelled): number | undefined {
  const said = page.first(TERMS, (text) => (/\bdays?\b|\bnet\b|receipt/i.test(text) ? text : undefined), 12);
  const text = said?.value ?? page.lines.flat().join('\n');
  const days =
    /\bnet ?(\d{1,3})\b(?![.,]\d)|\b(?:due|payable) (?:with)?in (\d{1,3}) days\b/i.exec(text) ??
    (said && /(\d{1,3}) days\b/i.exec(text));
  return days ? Number(days[1] ?? days[2]) : /\b(?:due )?(?:up)?on receipt\b/i.test(text) ? 0 : undefined;
}

/** "Total" also heads the column of the items, so one with its figure beside it comes first. */
function totalIn(page: Labelled): Found<number> | undefined {
  const found = [CHARGED, TOTAL, OWED].map((name) => page.all(name, page.money));
  const beside = found.map((some) => some.findLast(({ isBelow }) => !isBelow));
  return beside.find(Boolean) ?? found.flat()[0];
}

/** What it charges, and how much of that it says is paid. A payment of an earlier balance is neither. */
function chargeOf(page: Labelled, total: Found<number>): { charged: number; paid: number } {
  const owed = page.all(OWED, page.money).at(-1);
  if (total.value < 0 || page.first(BROUGHT_FORWARD, page.money)) return { charged: total.value, paid: 0 };
  const payments = page.all(PAYMENT, page.money).filter(({ isBelow }) => !isBelow);
  const made = sum(payments, ({ value }) => Math.abs(value));
  // With no total of its own, the balance due is what the payments have left.
  const charged = page.first([CHARGED, TOTAL], page.money) ? total.value : total.value + made;
  const left = isStamped(page) ? 0 : (owed?.value ?? charged - made);
  return { charged, paid: left >= 0 && left < charged ? charged - left : 0 };
}

const lastFigures = (page: Labelled, from: number, to: number) =>
  page.lines.slice(from + 1, to).flatMap((cells) => {
    const last = cells.findLast(Boolean)!;
    const isAlone = cells.filter(Boolean).length === 1;
    return (
      (isAlone
        ? /[.,]\d\d\)?$/.test(last)
          ? page.money(last.split(' ').at(-1)!)
          : undefined
        : page.money(last)) ?? []
    );
  });

/** Each figure may be added, taken off as a discount is, or only stated, as a tax that the prices include. */
const leadsTo = (total: number, start: number, [next, ...rest]: number[]): boolean =>
  next === undefined ? start === total : [1, -1, 0].some((sign) => leadsTo(total, start + sign * next, rest));

function checks(page: Labelled, total: Found<number>): Pick<Checked, 'fault' | 'questions'> {
  const shown = (amount: number) => displayAmount(amount, page.currency);
  const subtotal = page.all(SUBTOTAL, page.money).findLast(({ at, isBelow }) => at < total.at && !isBelow);
  const additions = subtotal ? lastFigures(page, subtotal.at, total.at).slice(0, MOST_ADDITIONS) : [];
  if (subtotal && !leadsTo(total.value, subtotal.value, additions))
    return {
      fault: `Its subtotal of ${shown(subtotal.value)} and the lines under it do not come to its total of ${shown(total.value)}.`,
    };

  const end = subtotal ?? total;
  const header = page.lines.findIndex(
    (cells, at) =>
      at < end.at &&
      cells.length > 1 &&
      ITEMS_AMOUNT.test(fold(cells.findLast(Boolean)!)) &&
      !/\d/.test(cells.join()),
  );
  const items = header < 0 ? [] : lastFigures(page, header, end.at);
  const listed = sum(items, (amount) => amount);
  const earlier = page.first(BROUGHT_FORWARD, page.money)?.value;
  const doubts = [
    items.length > 0 &&
      !leadsTo(
        end.value,
        sum(items.slice(0, subtotal ? undefined : -3), (amount) => amount),
        subtotal ? [] : items.slice(-3),
      ) &&
      `Its lines come to ${shown(listed)}, and not to the ${shown(end.value)} that it prints.`,
    earlier &&
      !page.first(CHARGED, page.money) &&
      `It carries an earlier balance of ${shown(earlier)}. If its total of ${shown(total.value)} includes that, enter only what is new.`,
  ];
  return {
    questions: doubts.flatMap((text) => (text ? caution('bill', text, 'I have checked the total') : [])),
  };
}

function readOne(file: Contents, options: ReadOptions): Checked<Bill[]> {
  const page = labelled(file.sheets().flat(), options);
  const [date, due] = [page.first(DATE, fullDate)?.value, page.first(DUE, fullDate)?.value];
  const terms = termsIn(page);
  const dueInAside = page
    .all(OWED, page.money)
    .flatMap(({ aside }) => fullDate(aside.replace(/^(?:by|on) /i, '')) ?? [])[0];
  const dueOn = due ?? dueInAside;
  const { iso, questions } = calendarOf(
    [date, dueOn, ...page.lines.flat().map(fullDate)],
    options,
    (dayOf) =>
      !date ||
      !dueOn ||
      (terms === undefined ? dayOf(dueOn) >= dayOf(date) : dayOf(dueOn) - dayOf(date) === terms),
  );
  const total = totalIn(page);
  const isCredit = page.lines
    .slice(0, TITLE_LINES)
    .some((cells) => cells.some((cell) => CREDIT.test(fold(cell))));
  const { charged, paid } =
    total && !isCredit ? chargeOf(page, total) : { charged: -Math.abs(total?.value ?? 0), paid: 0 };
  // One that is paid in full was asked about as a kind.
  const settled = askOfPaid('It says', paid < charged ? paid : 0, charged, page.currency, options);
  const bill: Bill = {
    vendor: page.first(VENDOR, asName, 12)?.value ?? letterhead(page) ?? page.first(PAYEE, asName, 12)?.value,
    billedTo: page.first(ADDRESSEE, asName, 12)?.value,
    number: page.first(NUMBER, asNumber)?.value,
    date: date && iso(date),
    due: dueOn ? iso(dueOn) : date && terms !== undefined ? iso(date, terms) : undefined,
    currency: page.currency,
    lines: total ? [{ amount: settled.onlyOpen ? charged - paid : charged }] : [],
  };
  const checked = total && checks(page, total);
  const owed = page.all(OWED, page.money).at(-1)?.value;
  return {
    data: [bill],
    summary: billsWords([bill]),
    fault: checked?.fault,
    questions: [...questions, ...(checked?.questions ?? []), ...settled.questions],
    notes:
      total && owed !== undefined && owed > Math.abs(charged)
        ? [
            `It asks for ${displayAmount(owed, page.currency)}. The bill is of what it charges, and payments come from the bank's rows.`,
          ]
        : [],
  };
}

export const bill: KindReader<Bill[]> = {
  recognise(file) {
    if (file.form === 'structured') return undefined;
    if (isBillList(file)) return { sure: true, why: 'It lists vendors, with amounts and due dates.' };
    const title = fold(
      file.top
        .flat()
        .slice(0, TITLE_LINES)
        .flatMap(({ cells }) => cells)
        .join(' '),
    );
    if (file.text.length > MOST_LETTERS || !TITLE.test(title) || OF_AN_ACCOUNT.test(fold(file.text)))
      return undefined;
    if (titleOfNoBill(file)) return undefined;
    const page = labelled(file.sheets().flat(), {});
    const total = totalIn(page);
    if (!total || !page.first(DATE, fullDate) || isConfirmed({ statements: file.statements() }))
      return undefined;
    const { charged, paid } = chargeOf(page, total);
    if (paid > 0 && paid === charged)
      return /\breceipt\b/.test(title) && !page.first(DUE, fullDate)
        ? undefined
        : {
            sure: false,
            or: 'receipt',
            why: 'It is an invoice that says it has been paid. As a bill, it is owed until a bank’s row pays it.',
          };
    const isOwed = page.first(DUE, fullDate) ?? termsIn(page) ?? page.first(OWED, page.money)?.value;
    if (isOwed !== undefined && (page.first(NUMBER, asNumber) ?? !total.isBelow))
      return { sure: true, why: 'It is an invoice with a total, and says what is due.' };
    return page.first(NUMBER, asNumber) && !total.isBelow && !/\breceipt\b/.test(title)
      ? { sure: false, why: 'It has an invoice number and a total.' }
      : undefined;
  },
  read(file, options) {
    const isTable =
      file.form !== 'pages' &&
      !totalIn(labelled(file.top.flat(), options)) &&
      file.top.flat().some(({ cells }) => cells.length > 2);
    return isBillList(file) || isTable ? readBillList(file, options) : readOne(file, options);
  },
};
